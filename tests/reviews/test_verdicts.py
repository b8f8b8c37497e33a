"""What a page makes of stored grades."""

from random import Random
from types import SimpleNamespace

import pytest

from games.bots.grades import MISTAKE, GradedChoice
from games.bots.usual import stakes
from games.features.reviews.costs import shown_cost
from games.features.reviews.verdicts import Turn
from games.rules import DECK, GAMES
from games.rules.remarks import Effect, Remark
from tests.positions import any_rules
from tests.reviews.games import option

VERDICTS = ["best", "good", "slight", "mistake"]


def any_turn(rules, rng):
    """Makes a choice of six cards, whose margins and own points have nothing to do with their costs."""
    scale, remark = stakes(rules), Remark(Effect.TOSS_UP)
    options = [option(DECK[0], remark)]
    costs = sorted(scale * rng.expovariate(rng.choice([0.1, 1])) for _ in range(5))
    for card, cost in zip(DECK[1:6], costs, strict=True):
        margin = scale * rng.expovariate(1)
        is_mistake = cost >= MISTAKE * scale and cost > margin
        options.append(option(card, remark, cost, margin, is_mistake=is_mistake, own_points=rng.gauss(0, 3 * scale)))
    choice = GradedChoice.from_json(options, rng.choice(DECK[:6]), rules)
    return Turn(SimpleNamespace(table=SimpleNamespace(rules=rules)), 0, 0, choice, is_you=True)


@pytest.mark.parametrize("rules", [*GAMES.values(), *(any_rules(Random(seed)) for seed in range(10))])
def test_order_bar_points_and_grade_agree(rules):
    rng = Random(1)
    turns = [any_turn(rules, rng) for _ in range(200)]
    points = {verdict: set() for verdict in VERDICTS}
    for turn in turns:
        rows = [(VERDICTS.index(each["verdict"]), each["points"], -each["bar"]) for each in turn.options]
        assert all(list(column) == sorted(column) for column in zip(*rows, strict=True))
        assert len({row[1:] for row in rows}) == len({row[1] for row in rows})
        for each in turn.options:
            points[each["verdict"]].add(each["points"])
    assert points["best"] == points["good"] == {0}
    assert 0 < min(points["slight"]) <= max(points["slight"]) < min(points["mistake"])
    ranked = [(turn.verdict == "mistake", turn.points) for turn in sorted(turns, key=lambda turn: turn.severity)]
    assert all(list(column) == sorted(column) for column in zip(*ranked, strict=True))


@pytest.mark.parametrize(("game", "cost", "own", "shown"), [("shichi_narabe", 12.8, 0.5, 2.2), ("classic", 90, 31, 31)])
def test_a_move_that_throws_the_match_away_costs_no_more_than_a_round_can(game, cost, own, shown):
    rules, remark = GAMES[game], Remark(Effect.TOSS_UP)
    options = [option(DECK[0], remark), option(DECK[1], remark, cost, 1, is_mistake=True, own_points=own)]
    assert float(shown_cost(GradedChoice.from_json(options, DECK[1], rules).played, rules)) == pytest.approx(
        shown, abs=0.1
    )
