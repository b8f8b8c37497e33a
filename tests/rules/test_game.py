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
    ("fields", "words"),
    [
        ({"jokers": True}, 'no rule called "jokers"'),
        *(({"players": value}, "“players” must be a whole number from 3 to 6") for value in (2, 7, "4", 4.5, None)),
        *(({"target": value}, "from 10 to 500") for value in (9, 501)),
        *(({"target": None, "rounds": value}, "from 1 to 200") for value in (0, 201, True)),
        ({"opening": "8D"}, "one of: 7C, 7H, 7D, 7S, any, all"),
        ({"passing": None}, "one of: free, chip, token, three"),
        ({"values": ["faces"]}, "one of: faces, ranks, ace_14, cards, places"),
        *(({"ace_high": value}, "one of: true, false") for value in (1, "yes", None)),
        ({"rounds": 3}, "Give one of the two"),
        ({"target": None}, "Give one of the two"),
    ],
)
def test_impossible_rules_are_refused_with_the_reason(fields, words):
    with refused(words):
        Rules.from_json(fields)
