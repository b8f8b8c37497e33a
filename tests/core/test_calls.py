"""Calls, and the personal socket that brings them."""

import json

import pytest
from pytest_django.asserts import assertContains, assertNotContains

from accounts.models import User
from games import seating
from games.calls import MAX_SHOWN, calls_for
from games.models import DismissedCall, SeatRow
from harness.services import eventually
from tests.tables import casual, column, play_to_the_end, practice, ranked, room, view, wait

BEGUN = "Your match has begun."


@pytest.fixture
def anas_client(client, ana):
    client.force_login(ana)
    return client


def test_a_match_with_people_calls_on_every_page_but_its_own_while_it_lasts(anas_client, ana, ben):
    practice(ana)
    code = room(ben, ana)
    assertNotContains(anas_client.get("/how-to-play/"), BEGUN)
    seating.start(code=code, player=ben.pk)
    assertContains(anas_client.get("/how-to-play/"), BEGUN, count=1)
    assertNotContains(anas_client.get(f"/tables/{code.lower()}/"), BEGUN)
    play_to_the_end(code)
    assertNotContains(anas_client.get("/how-to-play/"), BEGUN)


def test_a_dismissed_call_stays_away_for_that_player_alone_and_is_forgotten_once_it_has_passed(anas_client, ana, ben):
    first = casual(cai := User.objects.create_user("cai"), ana, ben)  # Cai is called to lead instead.
    [call] = calls_for(ana.pk)
    assert anas_client.post("/me/calls/dismiss/", {"key": call.key}).status_code == 204
    assert (calls_for(ana.pk), calls_for(ben.pk)) == ([], [call])

    seating.leave(code=first, player=ana.pk)
    casual(cai, ana, ben)
    [later] = calls_for(ana.pk)
    for key in ("no such call" * 20, later.key):
        anas_client.post("/me/calls/dismiss/", {"key": key})
    assert list(DismissedCall.objects.values_list("key", flat=True)) == [later.key]


@pytest.mark.parametrize(("referer", "back"), [("http://testserver/lobby/",) * 2, ("https://example.org/", "/")])
def test_with_no_script_dismissing_leads_back_to_the_page(anas_client, referer, back):
    assert anas_client.post("/me/calls/dismiss/", headers={"Accept": "text/html", "Referer": referer}).url == back


def test_somebody_who_is_removed_is_told_until_they_have_seen_the_room(anas_client, ana, ben):
    code = room(ben, ana)
    seating.remove(code=code, player=ben.pk, position=1, version=view(code)["version"])
    assertContains(anas_client.get("/"), "The host has removed you from their table.")
    anas_client.get(f"/tables/{code}/")
    assert calls_for(ana.pk) == []


def test_only_a_few_calls_show_at_once_and_the_urgent_come_first(ana, ben):
    code = room(ben, ana)
    seating.remove(code=code, player=ben.pk, position=1, version=view(code)["version"])
    for _ in range(MAX_SHOWN + 1):
        casual(ben, ana)
    assert [call.text for call in calls_for(ana.pk)] == [BEGUN] * MAX_SHOWN


def test_a_call_reaches_each_open_page_in_its_language_and_goes_from_all_when_one_dismisses_it(
    signed_in, open_page, ana, ben
):
    ana.language = "es"
    ana.save()
    code, visitor = room(ben, ana), signed_in(ana)
    pages = [open_page(visitor), open_page(visitor, "/drills/")]
    assert "data-call" not in pages[0].first_calls
    signed_in(ben).post(f"/tables/{code}/start/")
    for page in pages:
        html = page.next("calls")["html"]
        assert (f"/tables/{code}/" in html, BEGUN in html) == (True, False)
    assert "data-call" not in open_page(visitor, f"/tables/{code}/").first_calls

    visitor.post("/me/calls/dismiss/", key=f"table:{code}")
    assert ["data-call" in page.next("calls")["html"] for page in pages] == [False, False]


def test_a_stranger_hears_of_the_topics_that_they_follow_and_of_no_others(visitor, signed_in, open_page, ana):
    follower, other = open_page(visitor), open_page(visitor)
    follower.send(type="follow", topic="lobby")
    assert follower.next("changed") == {"type": "changed", "topic": "lobby"}
    signed_in(ana).post("/tables/new/", listed="on")
    assert follower.next("changed") == {"type": "changed", "topic": "lobby"}
    other.send(type="ping")
    assert json.loads(other.connection.recv(timeout=60)) == {"type": "pong"}


def test_any_open_page_keeps_a_seat_in_a_waiting_room(signed_in, open_page, ana, ben):
    code = room(ben, ana)
    wait(code, 130)
    eventually(lambda: column(code, "away")[1])
    open_page(signed_in(ana))
    assert SeatRow.objects.get(player=ana).presence == "present"


def test_signing_out_closes_the_socket(signed_in, open_page, ana):
    visitor = signed_in(ana)
    page = open_page(visitor)
    visitor.post("/accounts/logout/")
    assert page.closes_with() == 4401


@pytest.mark.parametrize(
    "frame", ["", "[" * 5000, b"\xff", '{"type": "follow", "topic": "a b"}', '{"type": "follow", "topic": ["é"]}']
)
def test_anything_but_a_ping_or_a_topic_closes_the_socket(visitor, open_page, frame):
    page = open_page(visitor)
    page.connection.send(frame)
    assert page.closes_with() == 4400


def test_a_page_may_follow_twenty_topics(visitor, open_page):
    page = open_page(visitor)
    for number in range(20):
        page.send(type="follow", topic=f"topic-{number}")
        assert page.next("changed")["topic"] == f"topic-{number}"
    page.send(type="follow", topic="another")
    assert page.closes_with() == 4429


def test_a_player_who_is_seated_while_the_news_is_lost_is_called_at_their_next_ping(signed_in, open_page, ana):
    visitor = signed_in(ana)
    visitor.post("/ranked/join/", wait_for_people="on")
    page = open_page(visitor, "/ranked/")
    page.send(type="follow", topic="ticket")
    page.next("changed")
    code = ranked(ana)  # In this process, whose news does not reach the server's sockets.
    page.send(type="ping")
    assert f"/tables/{code}/" in page.next("calls")["html"]
