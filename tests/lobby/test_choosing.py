"""Choosing a game, on the home page and in the waiting room."""

from dataclasses import replace
from random import Random
from unittest import mock

import pytest
from django.test import Client
from pytest_django.asserts import assertContains, assertNotContains

from accounts.models import User
from games import seating
from games.features.moderation.models import Sanction
from games.match.duration import minutes
from games.models import Match, SeatRow
from games.pages.choosing import GameForm, fields_for
from games.records.checking import check
from games.rules import CLASSIC, GAMES, Game
from games.store import loading
from harness.visitor import PASSWORD, code_in
from tests.pages import words_of
from tests.positions import any_rules
from tests.races import at_once
from tests.tables import (
    casual,
    column,
    deal_next,
    game,
    guests,
    phase,
    play_round,
    play_to_the_end,
    practice,
    room,
    view,
)

pytestmark = pytest.mark.usefixtures("db")

ROUTES = ["/play/", "/tables/new/", "/tables/{code}/rules/"]


@pytest.fixture
def host(client, ana):
    client.force_login(ana)
    return client


@pytest.mark.parametrize("route", ROUTES)
@pytest.mark.parametrize(
    ("sent", "name", "changed"),
    [
        ({}, "classic", {}),
        ({"game": "", "players": "", "target": " ", "ace_high": ""}, "classic", {}),
        (
            {"game": " Fan_Tan ", "players": "6", "target": "30"},
            "fan_tan",
            {"players": 6, "target": 30, "rounds": None},
        ),
        (
            {"game": "ristiseiska", "six_first": "No", "rounds": "2"},
            "ristiseiska",
            {"six_first": False, "target": None, "rounds": 2},
        ),
        (
            {"opening": "7s", "ace_high": "yes", "values": "ACE_14"},
            "classic",
            {"opening": "7S", "ace_high": True, "values": "ace_14"},
        ),
        ({"deck": "spanish"}, "classic", {"deck": "spanish", "opening": "5D"}),
        (
            {"opening": "5c", "tunnel": "yes", "players": "8"},
            "classic",
            {"opening": "7C", "tunnel": True, "players": 8},
        ),
        ({"game": "cinquillo", "opening": "7H"}, "cinquillo", {"opening": "5H"}),
        ({"game": "cinquillo", "deck": "french"}, "cinquillo", {"deck": "french", "opening": "7D"}),
        ({"length": "rounds=3"}, "classic", {"target": None, "rounds": 3}),
        ({"length": "rounds=3", "target": "77"}, "classic", {"target": 77}),
    ],
)
def test_a_field_that_is_left_out_is_the_games_own(host, ana, route, sent, name, changed):
    code = room(ana, **game("badam_satti", players=5))
    seen = view(code_in(host.post(route.format(code=code), sent).url))
    assert (seen["game"], seen["rules"]) == (name, GAMES[name].as_json() | changed)
    assert len(seen["seats"]) == seen["rules"]["players"]


@pytest.mark.parametrize("route", ROUTES)
@pytest.mark.parametrize(
    ("sent", "reason"),
    [
        ({"game": "whist"}, "whist is not one of"),
        ({"players": "2"}, "2 is not one of"),
        ({"players": "9"}, "9 is not one of"),
        ({"opening": "8D"}, "8d is not one of"),
        ({"ace_high": "maybe"}, "maybe is not one of"),
        ({"target": "9"}, "greater than or equal to 10"),
        ({"rounds": "0"}, "greater than or equal to 1"),
        ({"rounds": "201"}, "less than or equal to 200"),
        ({"rounds": "few"}, "whole number"),
        ({"length": "rounds=999"}, "from 1 to 200"),
        ({"target": "50", "rounds": "3"}, "Give one of the two"),
    ],
)
def test_bad_rules_get_400_with_the_reason_and_change_nothing(host, ana, route, sent, reason):
    before = view(code := room(ana))
    assertContains(host.post(route.format(code=code), sent), reason, status_code=400)
    assert (view(code), Match.objects.count()) == (before, 1)


@pytest.mark.parametrize("seed", range(20))
def test_the_fields_that_a_page_sends_choose_the_rules_that_it_shows(seed):
    rng = Random(seed)
    chosen = rng.choice(list(Game)), any_rules(rng)
    assert (form := GameForm(fields_for(*chosen))).is_valid()
    assert form.chosen == chosen
    assert [rules for _, rules, _ in form.lengths].count(chosen[1]) == 1


def test_a_longer_match_or_more_people_take_more_minutes():
    lengths = [CLASSIC.lasting(rounds=1), CLASSIC.lasting(rounds=3), CLASSIC, CLASSIC.lasting(target=500)]
    assert [minutes(rules, people=1) for rules in lengths] == [1, 4, 8, 40]
    assert minutes(CLASSIC, people=4) == 20


def test_the_last_choice_is_offered_again_but_never_assumed(client):
    assert "Classic Sevens 4 players · To 100 points" in words_of(client.get("/"))
    client.post("/play/", {"game": "fan_tan", "players": "5", "ace_high": "yes", "rounds": "8"})
    assert view(code_in(client.post("/play/").url))["rules"] == CLASSIC.as_json()
    client.post("/accounts/signup/", {"username": "sam", "password1": PASSWORD, "password2": PASSWORD})
    (elsewhere := Client()).force_login(User.objects.get(username="sam"))
    assert "Fan Tan 5 players · 8 rounds · Aces high" in words_of(elsewhere.get("/"))
    assertContains(elsewhere.get("/lobby/"), '<input type="hidden" name="game" value="fan_tan">')


def test_playing_your_own_countrys_game_keeps_every_other_choice(client):
    sent = {"game": "classic", "players": "5", "length": "rounds=3", "ace_high": "yes", "level": "hard"}
    seen = view(code_in(client.post("/play/", sent | {"own_game": "badam_satti"}).url))
    rules = GAMES["badam_satti"].as_json() | {"players": 5, "rounds": 3, "ace_high": True}
    assert (seen["game"], seen["rules"], seen["level"]) == ("badam_satti", rules, "hard")


def test_a_name_that_is_refused_loses_no_choice(client):
    page = client.post("/tables/new/", {"game": "fan_tan", "players": "5", "length": "rounds=3", "name": "x" * 99})
    assert page.status_code == 400
    assert "Fan Tan 5 players · 3 rounds" in words_of(page)
    assert "at most 30 characters" in words_of(page)


def test_the_host_lists_a_table_and_takes_it_off_the_list(client, ana, ben):
    def choose(**fields):
        client.post(f"/tables/{code}/rules/", fields)
        return view(code)["listed"], code in Client().get("/lobby/").text

    code = room(ana)
    client.force_login(ana)
    assert [choose(listed=word) for word in ("yes", "", "No", "on")] == [(it, it) for it in (True, True, False, True)]
    assert client.post(f"/tables/{code}/rules/", {"listed": "maybe"}).status_code == 400
    client.force_login(ben)
    client.post(f"/tables/{code}/join/")
    assert choose(listed="no") == (True, True)


def test_a_table_is_not_listed_with_a_barred_player_at_it_or_if_it_follows_a_match(client, ana, ben):
    def refusal(code):
        [said] = client.post(f"/tables/{code}/rules/", {"listed": "yes", "clock": 15}, follow=True).context["messages"]
        assert (view(code)["listed"], view(code)["clock"]) == (False, 0)
        return str(said)

    client.force_login(ana)
    play_to_the_end(finished := casual(ana, ben))
    assert "cannot be listed in the lobby" in refusal(code_in(client.post(f"/tables/{finished}/rematch/").url))
    Sanction.objects.create(player=ben, kind="bar", reason="Rudeness")
    assert refusal(room(ana, ben)) == "Somebody here can play only by invitation, so the table cannot be listed."


def test_only_the_host_changes_the_game_and_only_before_the_deal(client, ana, ben):
    def refusal(player, **fields):
        client.force_login(player)
        [said] = client.post(f"/tables/{code}/rules/", fields, follow=True).context["messages"]
        return str(said)

    guests(code := room(ana, ben), "Cy", "Di")
    assert "Only the host" in refusal(ben, game="fan_tan")
    assert "There are 4 people" in refusal(ana, players=3)
    assert Client().post(f"/tables/{code}/rules/").status_code == 403
    seating.start(code=code, player=ana.pk)
    assert "once the match has started" in refusal(ana, game="fan_tan")
    assert (view(code)["rules"], User.objects.get(pk=ana.pk).last_game) == (CLASSIC.as_json(), {})


def test_everyone_in_the_room_reads_the_exact_rules(client, ana):
    page = client.get(f"/tables/{room(ana, **game('ristiseiska', six_first=False, ace_high=True))}/")
    for line in ("holds the 7♣ leads", "need not wait for its six", "a two or an ace earns", "reaches 200"):
        assertContains(page, line)
    assertContains(page, "House rule", 2)
    assertNotContains(page, "Change the game")


def test_seats_close_up_in_order_when_there_are_fewer(ana):
    bo, cy, di, ed, fay = guests(code := room(ana), "Bo", "Cy", "Di", "Ed", "Fay")
    for guest in (bo, di, ed):
        seating.leave(code=code, player=guest.pk)
    seating.choose_game(code=code, player=ana.pk, **game("classic"))
    assert column(code, "name") == ["ana", None, "Cy (guest)", "Fay (guest)"]
    seating.start(code=code, player=ana.pk, with_bots=False)
    assert (column(code, "name"), column(code, "cards")) == (["ana", "Cy (guest)", "Fay (guest)"], [18, 17, 17])
    assert (view(code, cy)["you"], view(code, fay)["you"], SeatRow.objects.count()) == (1, 2, 3)


def test_starting_without_bots_takes_three_people(host, ana, ben):
    start = f"/tables/{(code := room(ana, ben))}/start/"
    assertContains(host.post(start, {"bots": "no"}, follow=True), "needs three players")
    assertContains(host.post(start, {"bots": "never"}), "never is not one of", status_code=400)
    guests(code, "Cy")
    host.post(start, {"bots": " No"})
    assert (phase(code), column(code, "bot"), view(code)["rules"]["players"]) == ("playing", [None] * 3, 3)


@pytest.mark.parametrize(
    ("listed", "sent", "seats"), [(False, "add_seat", 8), (False, "other", 4), (True, "add_seat", 4)]
)
def test_friends_add_seats_to_a_private_table_up_to_eight(four, listed, sent, seats):
    code = room(*four, listed=listed)
    pages = [Client().post(f"/tables/{code}/join/", {sent: "yes"}, follow=True) for _ in range(5)]
    assert len(column(code, "name")) == view(code)["rules"]["players"] == seats
    assert all(column(code, "name"))
    assertContains(pages[-1], "That table is full")


def test_friends_who_arrive_together_get_a_seat_each_while_there_are_any(four):
    code, late = room(*four), [User.objects.create_guest() for _ in range(5)]
    at_once(*(lambda guest=guest: seating.join(code=code, player=guest, may_add_seat=True) for guest in late))
    assert sorted(view(code, guest)["you"] or 0 for guest in late) == [0, 4, 5, 6, 7]


def test_a_guest_who_opened_a_table_with_one_click_can_name_themselves_once(client, ana):
    code = code_in(client.post("/tables/new/", {"clock": "0"}).url)
    seating.join(code=code, player=ana)
    assertContains(client.post(f"/tables/{code}/join/", {"name": "Ana"}), "who is at this table", status_code=400)
    for name in ("Sam", "Max"):
        client.post(f"/tables/{code}/join/", {"name": name})
    assert column(code, "name")[0] == "Sam (guest)"


@pytest.mark.parametrize("seed", range(6))
def test_any_match_is_stored_whole_and_its_record_verifies(client, ana, seed):
    code = practice(ana, rules=replace(any_rules(Random(seed)), target=None, rounds=2))
    while phase(code) != "finished":
        play_round(code)
        deal_next(code)
    client.force_login(ana)
    assertContains(client.get(f"/tables/{code}/"), "Play again")
    check(record := client.get(f"/tables/{code}/record.json").json())
    assert (record["format"], record["places"]) == ("sevens-match/2", view(code)["places"])


def test_a_list_finds_a_players_seat_that_moves_while_it_is_read(four):
    code = room(*four)
    seating.leave(code=code, player=four[1].pk)
    seats_in = loading._seats_in

    def close_up_first(matches):
        patch.stop()  # Starting reads seats too.
        seating.start(code=code, player=four[0].pk, with_bots=False)
        return seats_in(matches)

    patch = mock.patch.object(loading, "_seats_in", close_up_first)
    patch.start()
    [(_, seat)] = loading.seated(four[3].seats.all())
    assert (seat.player, seat.position) == (four[3].pk, 2)
