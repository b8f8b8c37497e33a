"""What the host may change in the waiting room, besides the game."""

import pytest
from pytest_django.asserts import assertContains

from accounts.models import User
from games import seating
from games.features.rematches import actions as rematches
from games.queries import last_game
from games.store import cache
from tests.tables import casual, column, guests, phase, play_to_the_end, room, view


@pytest.fixture
def host(client, ana):
    client.force_login(ana)
    return client


def settings_of(code):
    cache.clear()
    return view(code)["clock"], view(code)["level"]


def test_the_host_changes_the_clock_and_the_level_and_what_is_left_out_stays(host, ana):
    code = room(ana, clock=60)
    for sent, settings in [
        ({"game": "fan_tan"}, (60, "medium")),
        ({"level": "hard", "clock": ""}, (60, "hard")),
        ({"clock": "0"}, (0, "hard")),
        ({"clock": "15", "level": "easy"}, (15, "easy")),
    ]:
        form = host.post(f"/tables/{code}/rules/", sent, follow=True).context["game_form"]
        assert settings_of(code) == (form["clock"].value(), form["level"].value()) == settings
    assertContains(host.post(f"/tables/{code}/rules/", {"clock": "7"}), "7 is not one of", status_code=400)
    seating.start(code=code, player=ana.pk)
    host.post(f"/tables/{code}/rules/", {"clock": "60"})
    assert (settings_of(code), column(code, "bot")[1], column(code, "clock")[0]) == ((15, "easy"), "easy", 15)


def test_nobody_else_changes_them(host, ana, ben):
    host.post(f"/tables/{(code := room(ben, ana))}/rules/", {"clock": "15", "level": "hard"})
    assert settings_of(code) == (0, "medium")


def test_a_new_length_keeps_the_seat_of_a_friend_whom_the_hosts_page_has_not_seen(host, four):
    guests(code := room(*four), "Ed")
    stale = {"game": "classic", "players": "4", "length": "rounds=3"}
    assertContains(host.post(f"/tables/{code}/rules/", stale, follow=True), "There are 5 people")
    host.post(f"/tables/{code}/rules/", stale | {"keep_seats": "yes"})
    assert view(code)["rules"].items() >= {"players": 5, "rounds": 3}.items()
    assert last_game(User.objects.get(username="ana")).rules.as_json() == view(code)["rules"]


@pytest.mark.parametrize(
    ("sent", "then"), [({"clock": "15"}, "waiting"), ({"level": "hard"}, "waiting"), ({}, "playing")]
)
def test_a_rematch_with_a_new_clock_or_level_waits_for_its_host(host, ana, ben, sent, then):
    play_to_the_end(code := casual(ana, ben))
    rematch = rematches.ask(code=code, player=ana)
    host.post(f"/tables/{rematch}/rules/", sent)
    rematches.ask(code=code, player=ben)
    assert phase(rematch) == then
