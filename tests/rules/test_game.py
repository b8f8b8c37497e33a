import json

import pytest

from games.rules import CLASSIC, GAMES, Opening, Passing, Rules
from tests.positions import refused


@pytest.mark.parametrize("game", GAMES)
def test_rules_round_trip_through_json(game):
    assert Rules.from_json(json.loads(json.dumps(GAMES[game].as_json()))) == GAMES[game]


def test_a_rule_that_is_left_out_is_the_classic_one():
    assert Rules.from_json({"players": 4, "opening": "7D", "target": 100}) == Rules.from_json({}) == CLASSIC


def test_a_choice_forgives_case_and_spaces():
    assert Rules.from_json({"opening": " 7h", "passing": "CHIP"}) == Rules(opening=Opening.HEARTS, passing=Passing.CHIP)


@pytest.mark.parametrize(
    ("deck", "chosen", "stored"), [("spanish", "7H", "5H"), ("french", "5s", "7S"), ("spanish", "any", "any")]
)
def test_a_person_may_choose_the_opening_by_either_decks_card(deck, chosen, stored):
    assert Rules.chosen({"deck": deck, "opening": chosen}).opening == stored


@pytest.mark.parametrize(
    ("game", "differences"),
    [
        ("cinquillo", {"deck": "spanish", "opening": "5D", "values": "cards", "target": None, "rounds": 6}),
        (
            "ristiseiska_given",
            {"opening": "7C", "passing": "given", "values": "ace_14"}
            | dict.fromkeys(("six_first", "five_waits", "play_again"), True),
        ),
        ("pai_qi", {"opening": "7S", "passing": "discard", "values": "ranks", "target": None, "rounds": 4}),
    ],
)
def test_how_a_named_game_differs_from_the_classic(game, differences):
    assert GAMES[game] == Rules.from_json(differences)


@pytest.mark.parametrize(
    ("fields", "words"),
    [
        ({"jokers": True}, 'no rule called "jokers"'),
        *(({"players": value}, "“players” must be a whole number from 3 to 8") for value in (2, 9, "4", 4.5, None)),
        *(({"target": value}, "from 10 to 500") for value in (9, 501)),
        *(({"target": None, "rounds": value}, "from 1 to 200") for value in (0, 201, True)),
        ({"opening": "8D"}, "one of: 7C, 7H, 7D, 7S, 5C, 5H, 5D, 5S, any, all"),
        ({"opening": "5D"}, "“opening” must be one of: 7C, 7H, 7D, 7S, any, all"),
        ({"deck": "spanish"}, "“opening” must be one of: 5C, 5H, 5D, 5S, any, all"),
        ({"deck": "tarot"}, "one of: french, spanish"),
        ({"five_waits": True}, "can wait only if"),
        ({"passing": "discard", "values": "places"}, "cannot be scored by places"),
        ({"passing": None}, "one of: free, chip, token, three, given, discard"),
        ({"values": ["faces"]}, "one of: faces, ranks, ace_14, cards, places"),
        *(({"ace_high": value}, "one of: true, false") for value in (1, "yes", None)),
        ({"rounds": 3}, "Give one of the two"),
        ({"target": None}, "Give one of the two"),
    ],
)
def test_impossible_rules_are_refused_with_the_reason(fields, words):
    with refused(words):
        Rules.from_json(fields)
