"""What is said of a game's rules is true of them, in every combination."""

import re
from dataclasses import replace
from random import Random

import pytest

from games.rules import GAMES, Card, Deck, Game, Passing, Rules, Values
from games.words import rules as words
from games.words.language import ENGLISH
from tests.positions import any_rules

MIXED = [(game, any_rules(Random(f"{game} {seed}"))) for game in Game for seed in range(60)]
RANKS = {"ace": "AC", "jack": "JC", "queen": "QC", "king": "KC", "sota": "JC", "caballo": "QC", "rey": "KC"}


def all_said(game, rules):
    lines = [line.text for line in words.lines(game, rules, ENGLISH)]
    return " ".join([*lines, *words.house_rules(game, rules, ENGLISH), words.scoring(rules, ENGLISH)])


def test_neither_deck_is_described_by_the_others_cards():
    foreign = {
        Deck.SPANISH: r"[♣♥♦♠]|sevens?|eight|jack|queen|king|52",
        Deck.FRENCH: r"coins|sota|caballo|rey|fives|40",
    }
    for game, rules in MIXED:
        assert not re.findall(rf"(?<![a-z])(?:{foreign[rules.deck]})(?![a-z])", all_said(game, rules).lower())


def test_each_cost_that_is_named_is_the_one_that_is_paid():
    checked = 0
    for _, rules in MIXED:
        for name, points in re.findall(rf"({'|'.join(RANKS)}) (\d+)", words.scoring(rules, ENGLISH)):
            assert rules.points(Card.parse(RANKS[name])) == int(points)
            checked += 1
    assert checked > 500


def test_with_discards_nobody_pays_for_a_hand_or_wins_by_emptying_it():
    for game, rules in MIXED:
        said, has_discards = all_said(game, rules), rules.passing is Passing.DISCARD
        assert ("every hand is empty" in said) == has_discards
        assert bool(re.search("left in hand|played on to its last place", said)) != has_discards


def test_a_row_begins_as_it_is_said_to():
    for game, rules in MIXED:
        if begins := re.search(r"a row begins (\d), (\d), (\d)", all_said(game, rules)):
            first, second, third = (Card.parse(f"{rank}C") for rank in begins.groups())
            assert (first, rules.rows.needs[second], rules.rows.needs[third]) == (rules.deck.sevens[0], first, second)
        assert bool(begins) == rules.five_waits


def test_each_house_rule_has_a_marked_line():
    for game, rules in MIXED:
        marked = [line for line in words.lines(game, rules, ENGLISH) if line.is_house_rule]
        assert len(marked) == len(words.house_rules(game, rules, ENGLISH))


@pytest.mark.parametrize(
    ("game", "changed", "labels"),
    [
        ("classic", {"deck": "spanish"}, ["40 Spanish cards"]),
        ("cinquillo", {"deck": "french"}, ["52 cards"]),
        ("classic", {"deck": "spanish", "opening": "7H"}, ["40 Spanish cards", "5 of cups leads"]),
        ("shichi_narabe", {"tunnel": True}, ["With the tunnel"]),
    ],
)
def test_an_opening_that_only_follows_the_deck_is_no_house_rule(game, changed, labels):
    assert words.house_rules(game, Rules.chosen(GAMES[game].as_json() | changed), ENGLISH) == labels


def test_a_rule_that_is_off_is_mentioned_only_where_the_game_has_it():
    rules = replace(GAMES[Game.RISTISEISKA_GIVEN], five_waits=False, values=Values.CARDS)
    assert "A five need not wait" in all_said(Game.RISTISEISKA_GIVEN, rules)
    assert not re.search("five|tunnel|52", all_said(Game.CLASSIC, rules))


def test_menus_list_every_game_once():
    assert sorted(words.GAMES_IN_ORDER) == sorted(Game)
