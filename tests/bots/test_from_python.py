"""The imports and calls that the manual shows. They are written out here, so that editing the docs cannot drop one."""

import json
import subprocess
import sys
from random import Random

import pytest

from games.bots import bot_for
from games.bots.judge import REVIEW_EFFORT, judge, par
from games.bots.reasons import against, in_favour
from games.rules import CLASSIC, OUT, PASS, Card, SeatView

MESSAGE = {
    "rules": CLASSIC.as_json(),
    "round": 1,
    "you": 0,
    "leader": 0,
    "hand": ["AH", "2H", "3H", "5H", "6H", "8H", "KD", "3S", "4S", "8S"],
    "legal": ["6H", "8H"],
    "moves": ["7D", "7C", "6D", "pass", "8D", "6C", "5D", "5C", "4D", "8C", "9D", "9C", "pass", "7H", "10D", "10C"],
    "movers": [0, 1, 2, 3] * 4,
    "seats": [{"cards": 10, "total": 5}, {"cards": 9, "total": 0}, {"cards": 9, "total": 8}, {"cards": 10, "total": 2}],
}
VIEW = SeatView.from_json(MESSAGE)
SIX, EIGHT = VIEW.playable


def codes(moves):
    return list(map(str, moves))


@pytest.mark.parametrize("level", ["easy", "medium", "hard"])
def test_a_level_answers_a_view_message(level):
    assert str(bot_for(level).choose(VIEW, Random(1))) in MESSAGE["legal"]


def test_what_a_view_has():
    assert (VIEW.seat, VIEW.leader, VIEW.number, VIEW.rules) == (0, 0, 1, CLASSIC)
    assert codes(sorted(VIEW.hand)) == MESSAGE["hand"]
    assert codes(VIEW.playable) == codes(VIEW.legal) == MESSAGE["legal"]
    assert (codes(VIEW.moves), list(VIEW.movers)) == (MESSAGE["moves"], MESSAGE["movers"])
    assert codes(VIEW.moves_of(0)) == ["7D", "8D", "4D", "pass"]
    assert set(codes(VIEW.grid.down)) == set(MESSAGE["moves"]) - {"pass"}
    assert (VIEW.counts, VIEW.totals) == ((10, 9, 9, 10), (5, 0, 8, 2))
    assert codes([PASS, OUT]) == ["pass", "out"]


def test_what_a_card_has():
    assert (SIX.rank, SIX.points, SIX.needs, SIX.needs.suit) == (6, 6, Card.parse("7H"), SIX.suit)
    assert codes(sorted(SIX.beyond)) == ["AH", "2H", "3H", "4H", "5H"]
    rules = VIEW.rules
    assert (rules.points(SIX), rules.rows.needs[SIX], rules.rows.beyond[SIX]) == (SIX.points, SIX.needs, SIX.beyond)


def test_what_a_judgement_has():
    judgement = judge(VIEW, Random(1), REVIEW_EFFORT, played=SIX)
    best, other = judgement.options
    assert (best.card, best.cost, best.is_mistake) == (SIX, 0, False)
    assert best.reason.startswith("opens the way to four of your hearts")
    assert (other.card, judgement.option(EIGHT)) == (EIGHT, other)
    assert min(other.cost, other.margin, other.chance, other.own_points) > 0
    assert min(judgement.expected, par(VIEW, Random(1))) > 0


def test_the_reasons_can_be_asked_for_without_the_judge():
    assert (in_favour(SIX, EIGHT, VIEW).effect, against(EIGHT, SIX, VIEW).effect) == ("opens_own", "frees_others")


def test_none_of_it_needs_django():
    program = """
import json, random, sys
from games.bots import bot_for
from games.bots.judge import judge
from games.rules import SeatView
view, rng = SeatView.from_json(json.load(sys.stdin)), random.Random(1)
print(bot_for("hard").choose(view, rng), judge(view, rng).options[0].card, "django" in sys.modules)
"""
    output = subprocess.check_output([sys.executable, "-c", program], input=json.dumps(MESSAGE), text=True)
    assert output == "6H 6H False\n"
