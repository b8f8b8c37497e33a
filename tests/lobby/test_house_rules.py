"""House rules that depend on one another, and the minutes that any rules take."""

from dataclasses import replace
from itertools import combinations, product
from statistics import fmean

import pytest
from pytest_django.asserts import assertContains

from games.bots.arena.matches import play_match
from games.bots.levels import bot_for
from games.match.duration import turns_a_round
from games.models import Match
from games.pages.choosing import GameForm, clashes_in, fields_for
from games.rules import GAMES, Game, Rules
from tests.clubs.people import Person, code_of, founded
from tests.friends.circle import befriend
from tests.tables import game, room, view

FIVE, PLACES = "only if an eight waits for its six", "cannot be scored by places"


@pytest.mark.parametrize(
    ("sent", "reason"),
    [
        ({"five_waits": "yes"}, FIVE),
        ({"game": "ristiseiska_given", "six_first": "no"}, FIVE),
        ({"game": "pai_qi", "values": "places"}, PLACES),
        ({"game": "shichi_narabe", "passing": "discard"}, PLACES),
        ({"own_game": "cinquillo", "passing": "discard", "values": "places"}, PLACES),
    ],
)
def test_every_route_refuses_rules_that_clash_and_says_why(ana, ben, sent, reason):
    befriend(ana, ben)
    club, code = founded(host := Person(ana)), room(ana)
    routes = ["/play/", "/tables/new/", f"/tables/{code}/rules/", "/players/ben/challenge/"]
    for route in (*routes, "/clubs/new/", f"{club}settings/", f"{club}nights/new/"):
        assertContains(host.post(route, name="Kallio", **sent), reason, status_code=400)
    assert (Match.objects.count(), view(code)["game"]) == (1, "classic")


@pytest.mark.parametrize("name", Game)
def test_the_page_is_told_of_exactly_the_clashes_that_are_refused(name):
    # Only these fields' values are tried together, since no rule turns on the others.
    menus = [menu for menu in GameForm().menus if menu.field.name in ("six_first", "five_waits", "passing", "values")]
    for one, other in combinations(menus, 2):
        for values in product(one.options, other.options):
            sent = dict(zip((one.field.name, other.field.name), values, strict=True))
            clashes = any(all(sent.get(field, "") in clash[field] for field in clash) for clash in clashes_in(name))
            assert GameForm({"game": name, **sent}).is_valid() != clashes


def test_your_own_countrys_game_drops_only_the_house_rule_that_it_cannot_have(db):
    table = Person().post("/play/", own_game="shichi_narabe", passing="discard", tunnel="yes").url
    assert view(code_of(table))["rules"] == GAMES[Game.SHICHI_NARABE].as_json() | {"tunnel": True}


@pytest.mark.parametrize(
    ("sent", "leads"),
    [
        ({"game": "cinquillo", "opening": "7H"}, ["5c", "5h", "5d", "5s"]),
        ({"deck": "spanish", "opening": "7H"}, ["5c", "5h", "5d", "5s"]),
        ({"game": "cinquillo", "deck": "french", "opening": "5H"}, ["7c", "7h", "7d", "7s"]),
    ],
)
def test_the_openings_offered_are_the_decks_own(sent, leads):
    form = GameForm(sent)
    assert form.is_valid()
    [menu] = [menu for menu in form.menus if menu.field.name == "opening"]
    assert (list(menu.options), menu.selected) == (["", *leads, "any", "all"], leads[1])


def test_another_deck_is_one_field():
    rules = Rules.chosen(GAMES[Game.CLASSIC].as_json() | {"deck": "spanish"})
    assert fields_for(Game.CLASSIC, rules) == {"game": "classic", "players": "4", "deck": "spanish"}


@pytest.mark.parametrize("players", [3, 8])
@pytest.mark.parametrize(
    "chosen",
    [*map(game, Game), game("cinquillo", passing="three"), game("ristiseiska_given", values="places")],
    ids=lambda chosen: chosen["game"],
)
def test_the_turns_behind_the_minutes_are_near_those_of_played_rounds(chosen, players):
    rules = replace(chosen["rules"], players=players).lasting(rounds=12)
    rounds = play_match([bot_for("medium")] * players, "seed", rules)
    played = fmean(len(each.moves) - len(each.tally.laid) for each in rounds)
    assert turns_a_round(rules) == pytest.approx(played, rel=0.25)
