import time
from unittest import mock

import pytest
from django.db import connection
from django.test import Client
from django.test.utils import CaptureQueriesContext
from pytest_django.asserts import assertContains, assertNotContains, assertRedirects

from accounts.models import User
from accounts.players import NEW_GUESTS
from games.models import Match
from harness.visitor import PASSWORD, code_in
from tests.pages import on_one_line
from tests.tables import casual, column, play_to_the_end, practice, ranked, room

pytestmark = pytest.mark.usefixtures("db")


def queries_for(client, path):
    client.get("/")  # A day's first visit also renews the session.
    with CaptureQueriesContext(connection) as queries:
        assert client.get(path).status_code == 200
    return len(queries)


def test_an_empty_lobby_offers_something_to_do(client):
    assertContains(client.get("/lobby/"), "Play the bots")


def test_only_listed_and_ranked_tables_show_their_codes(client, ana, ben):
    shown = [room(ana, listed=True, clock=15), casual(ana, listed=True), ranked(ben)]
    hidden = [room(ana), casual(ana), practice(ana), casual(ana, listed=True)]
    play_to_the_end(hidden[-1])
    page = client.get("/lobby/")
    assert [code for code in shown + hidden if code in page.text] == shown
    for detail in ("<bdi>ana</bdi></b> 1500", "3 seats free", "15 s a turn · Medium bots"):
        assert detail in on_one_line(page)


def test_the_lobbys_queries_do_not_grow_and_a_crowd_shares_them(client):
    counts = []
    for number in range(25):
        room(User.objects.create_user(f"host {number}"), listed=True)
        counts.append(queries_for(client, "/lobby/"))
    assert len(set(counts)) == 1
    assertContains(client.get("/lobby/?page=99"), "Page 2 of 2")
    client.force_login(User.objects.first())
    with mock.patch("time.time", return_value=time.time()):  # Within one second.
        assert queries_for(Client(), "/lobby/listing/") > queries_for(client, "/lobby/listing/") == 0


def test_one_form_opens_a_table(client):
    fields = {"level": "hard", "clock": "0", "name": "  Sam "}
    assertContains(client.post("/tables/new/", fields | {"clock": "7"}), "7 is not one of", status_code=400)
    for more in ({}, {"listed": "on", "clock": "60"}):
        code = code_in(client.post("/tables/new/", fields | more).url)
    assert list(Match.objects.order_by("pk").values_list("clock", "listed")) == [(0, False), (60, True)]
    assert column(code, "name")[0] == "Sam (guest)"


def test_a_code_is_accepted_however_it_is_typed(client, ana):
    code = room(ana)
    for typed in (code.lower(), f" {code[:5]} {code[5:]} ", "-".join(code), f"http://x.example/tables/{code}/?a=b"):
        assertRedirects(client.get("/tables/", {"code": typed}), f"/tables/{code}/")
    Match.objects.update(code=(code := "23BCD45FGH"))
    for typed in ("\u0968\u0969bcd \u096a\u096bfgh", "\uff12\uff13\uff42cd\u30fc45\u3000fgh"):
        assertRedirects(client.get("/tables/", {"code": typed}), f"/tables/{code}/")
    assertContains(client.get(f"/tables/{code[:5].lower()} {code[5:]}/"), "Waiting room")
    assertContains(client.get("/tables/", {"code": '"><b>'}), 'value="&quot;&gt;&lt;b&gt;"', status_code=404)


@pytest.mark.parametrize(("name", "reason"), [("Ana", "who is at this table"), ("<i>x", "but not"), ("Ivy", "bots")])
def test_a_guests_refused_name_comes_back_with_the_reason(client, ana, name, reason):
    code = room(ana)
    page = client.post(f"/tables/{code}/join/", {"name": name})
    assertContains(page, reason, status_code=400)
    assertNotContains(page, "<i>x", status_code=400)
    assert page.context["form"]["name"].value() == name


def test_names_stay_text_even_if_a_program_made_them(client):
    player = User.objects.create_user("<script>x</script>")
    codes = [room(player, listed=True), ranked(player)]
    play_to_the_end(codes[1])
    client.force_login(player)
    for path in ("/", "/lobby/", "/leaderboard/", *(f"/tables/{code}/" for code in codes)):
        assertContains(page := client.get(path), "script")
        assertNotContains(page, player.username)


def test_one_who_cannot_sit_is_told_why_and_may_watch(client, four):
    code = room(*four, listed=True)
    assertContains(client.get(f"/tables/{code}/"), "This table is full")
    page = client.post(f"/tables/{code}/join/", follow=True)
    assertRedirects(page, f"/tables/{code}/")
    assertContains(page, "That table is full, but you may watch.")


def test_an_invitation_survives_a_mistyped_password_and_a_switch_to_signing_up(client, ana):
    table = f"/tables/{room(ana)}/"
    query = "?next=" + table.replace("/", "%2F")
    assertContains(client.get(table), f'href="/accounts/login/{query}"')
    page = client.post("/accounts/login/", {"login": "sam", "password": "wrong", "next": table})
    assertContains(page, f'href="/accounts/signup/{query}"', 3)
    assertContains(client.get(f"/accounts/signup/{query}"), f'name="next" value="{table}"')
    fields = {"username": "sam", "password1": PASSWORD, "password2": PASSWORD, "next": table}
    assertRedirects(client.post("/accounts/signup/", fields), table)


@pytest.mark.parametrize(
    ("public", "network", "host", "origin"),
    [
        ("", None, "127.0.0.1:8000", "http://127.0.0.1:8000"),
        ("", "192.168.1.20", "localhost:8000", "http://192.168.1.20:8000"),
        ("", "192.168.1.20", "testserver", "http://testserver"),
        ("https://cards.example.org", "192.168.1.20", "127.0.0.1:8000", "https://cards.example.org"),
    ],
)
def test_the_invitation_carries_an_address_that_others_can_reach(client, settings, ana, public, network, host, origin):
    settings.SEVENS_URL, settings.NETWORK_ADDRESS = public, network
    code = room(ana)
    page = client.get(f"/tables/{code}/", headers={"host": host})
    assertContains(page, f'value="{origin}/tables/{code}/"')
    assert ("only on this computer" in page.text) == (network is None)


def test_a_club_gets_in_from_one_address_and_a_flood_does_not(ana):
    join = f"/tables/{practice(ana)}/join/"
    assert {Client().post(join).status_code for _ in range(200)} == {302}
    assert all(NEW_GUESTS.allows("127.0.0.1") for _ in range(800))
    for page in range(200):
        Client().get(f"/lobby/listing/?page={page}")  # Cached pages must not push the count out.
    assertContains(Client().post("/play/"), "Too many new guests", status_code=429)
    assert Client(REMOTE_ADDR="127.0.0.2").post("/play/").status_code == 302


def test_a_club_can_also_sign_up_from_one_address(settings):
    settings.PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]
    for number in range(60):
        Client().post("/accounts/signup/", {"username": f"m{number}", "password1": PASSWORD, "password2": PASSWORD})
    assert User.objects.count() == 60
