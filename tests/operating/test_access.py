import re

import pytest

from accounts.models import User
from harness.visitor import PASSWORD
from tests.clubs.people import Person, founded, opened
from tests.tables import casual, column, play_to_the_end, room

SIGN_UP = {"username": "Newcomer", "password1": PASSWORD, "password2": PASSWORD}


def test_with_accounts_nobody_plays_as_a_guest_and_an_earlier_guest_keeps_their_matches(settings, ana):
    (earlier := Person()).post("/play/")
    settings.SEVENS_ACCESS = "accounts"
    code, club = room(ana), founded(Person(ana))
    for person in (Person(), earlier):
        for path in ("/play/", "/lesson/", "/daily/play/", "/tables/new/", f"/tables/{code}/join/", f"{club}join/"):
            assert person.post(path).url.startswith("/accounts/login/")
    assert "no programs" in Person().post(f"/tables/{code}/connect/").text
    assert not any("No account is needed" in Person().get(path).text for path in ("/", f"/tables/{code}/", club))
    assert User.objects.filter(is_guest=True).count() == 1
    earlier.post("/accounts/signup/", **SIGN_UP)
    assert User.objects.get(username="Newcomer").seats.count() == 1


def test_with_invited_a_stranger_can_neither_come_in_nor_find_a_link(settings, ana, ben):
    settings.SEVENS_ACCESS = "invited"
    code, stranger = room(ana, listed=True), Person()
    play_to_the_end(ended := casual(ana, ben))
    for path in ("/", "/lobby/", "/lobby/listing/", "/players/ana/", "/tables/?code=x", "/leaderboard/"):
        assert stranger.get(path).url.startswith("/accounts/login/")
    assert stranger.client.post("/play/", headers={"referer": "/daily/"}).url == "/accounts/login/?next=/daily/"
    assert "by invitation" in stranger.get("/accounts/login/").text
    assert [stranger.get(f"/tables/{it}/").status_code for it in ("2222222222", ended)] == [404, 200]
    for path in (
        "/play/",
        "/tables/2222222222/join/",
        f"/tables/{ended}/rounds/1/play-on/",
        "/accounts/signup/",
    ):
        response = stranger.post(path, **SIGN_UP)
        assert response.status_code == 403 or response.url.startswith("/accounts/login/")
    assert (User.objects.count(), code in Person(ben).get("/lobby/").text) == (2, True)


@pytest.mark.parametrize("link", ["table", "club", "night"])
def test_with_invited_a_link_lets_in_a_guest_or_a_sign_up(settings, ana, link):
    settings.SEVENS_ACCESS = "invited"
    club = founded(founder := Person(ana))
    path = {"table": f"/tables/{(code := room(ana))}/", "club": club, "night": opened(founder, club)}[link]
    guest = Person()
    assert guest.post(f"{path}join/", name="Bo").url == path
    guest.post(f"/tables/{code}/join/", name="Bo")
    assert column(code, "name")[1] == "Bo (guest)"
    (newcomer := Person()).get(path)
    newcomer.post("/accounts/signup/", **SIGN_UP)
    assert User.objects.filter(username="Newcomer").exists()


@pytest.mark.parametrize("access", ["accounts", "invited"])
def test_a_stranger_can_choose_a_language_at_the_door_but_keeps_no_options(client, db, settings, access):
    settings.SEVENS_ACCESS = access
    assert client.post("/language/?next=/accounts/login/", {"language": "fi"}).url == "/accounts/login/"
    page = client.get("/accounts/login/").text
    assert '<html lang="fi"' in page
    for path in (*re.findall(r'(?:src|href)="(/words/[^"]*)"', page), "/words/fi.js", "/translations/"):
        assert client.get(path).status_code == 200
    assert client.get("/options/").url == "/accounts/login/?next=/options/"
