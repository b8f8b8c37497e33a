from hashlib import sha256
from unittest import mock

import pytest
from django.test import Client
from pytest_django.asserts import assertContains, assertNotContains

from accounts.models import User
from games.models import Match, Rating
from games.rules import Round, deal_from, parse_move, places_of
from tests.tables import deal_next, phase, play_round, practice

pytestmark = pytest.mark.usefixtures("db")


def test_looking_makes_no_guest_and_playing_makes_one(client):
    assertContains(client.get("/"), "Play now")
    assert not User.objects.exists()
    tables = [client.post("/play/", {"level": level}).url for level in ("easy", " HARD ")]
    assert User.objects.get().is_guest
    assert [match.level for match in Match.objects.order_by("pk")] == ["easy", "hard"]
    client.post(tables[0] + "leave/")
    assertNotContains(client.get("/"), tables[0])
    assertContains(client.get("/"), tables[1])


def test_an_unknown_level_is_named_and_starts_nothing(client):
    assertContains(client.post("/play/", {"level": "expert"}), "expert is not one of", status_code=400)
    assert not User.objects.exists()


def test_the_template_draws_the_whole_table(client, ana):
    client.force_login(ana)
    page = client.get(f"/tables/{practice(ana)}/")
    assertContains(page, 'class="slot"', 52)
    assertContains(page, 'data-state="lit"', 1)
    assertContains(page, 'class="card held"', 13 + 13)  # And one of each rank, for the script to copy.
    assert "no-store" in page["Cache-Control"]


def test_a_stranger_may_watch_but_not_end_a_match(client, ana):
    code = practice(ana)
    assert client.get(f"/tables/{code.lower()}/").context["view"]["hand"] == []
    assertContains(client.post(f"/tables/{code}/start/"), "do not have a seat", status_code=403)
    client.post(f"/tables/{code}/leave/")
    assert phase(code) == "playing"


def test_the_record_holds_the_scored_rounds_and_proves_their_deals(client, ana):
    def record():
        return client.get(f"/tables/{code}/record.json").json()

    code = practice(ana)
    assert record() == {
        "format": "sevens-match/1",
        "rules": "classic",
        "fingerprint": Match.objects.get().fingerprint,
        "seats": [{"name": "ana", "bot": None}, *({"name": name, "bot": "medium"} for name in ("Ivy", "Moss", "Fern"))],
        "rounds": [],
        "totals": [0, 0, 0, 0],
        "places": None,
    }
    while phase(code) != "finished":
        assert record()["places"] is None
        play_round(code)
        deal_next(code)
    whole = record()
    earlier = whole["fingerprint"]
    for entry in whole["rounds"]:
        assert sha256(entry["seed"].encode()).hexdigest() == earlier
        earlier, round_ = entry["seed"], Round(deal_from(entry["seed"]))
        assert [set(map(parse_move, hand)) for hand in entry["hands"]] == list(round_.deal)
        for move in entry["moves"]:
            round_ = round_.play(round_.turn, parse_move(move))
        assert (round_.is_over, list(round_.penalties)) == (True, entry["penalties"])
    assert whole["totals"] == [sum(entry["penalties"][seat] for entry in whole["rounds"]) for seat in range(4)]
    assert tuple(whole["places"]) == places_of(whole["totals"])


@pytest.mark.parametrize(
    "path",
    [
        "/nowhere/",
        "/tables/BCDFG23456/",
        "/tables/%00/",
        "/tables/x/record.json",
        "/tables/-/join/",
        f"/tables/{'ß' * 30}/join/",
    ],
)
def test_the_404_page_is_the_sites_own(client, path):
    assertContains(client.get(path), "There is no such", status_code=404)


def test_the_other_error_pages_are_the_sites_own():
    client = Client(enforce_csrf_checks=True, raise_request_exception=False)
    assertContains(client.post("/play/"), "That form has expired", status_code=403)
    assertContains(client.get("/", headers={"host": "elsewhere.example"}), "SEVENS_URL", status_code=400)
    with mock.patch("games.features.home.views.player_of", side_effect=RuntimeError):
        assertContains(client.get("/"), "The fault is ours", status_code=500)


def test_home_is_an_invitation_to_a_newcomer_and_a_regulars_own(client, ana):
    newcomers = client.get("/")
    assertContains(newcomers, "Build from the sevens")
    assertNotContains(newcomers, "Your rating")
    client.post("/play/")
    latest, daily = client.post("/play/").url, client.post("/daily/play/").url
    guests = client.get("/")
    for words in ("Welcome back", "Play ranked"):
        assertContains(guests, words)
    assertContains(guests, daily, 1)
    assertNotContains(guests, "Build from the sevens")
    assert guests.text.index(daily) < guests.text.index(latest) < guests.text.index("Play now")
    client.force_login(ana)
    Rating.objects.create(player=ana, mu=1523.4, matches=2)
    assertContains(client.get("/"), "Your rating is 1523")
