"""About what a round costs one player under any rules. The figures are from simulated play."""

from functools import lru_cache
from math import hypot, sqrt
from statistics import fmean, pstdev
from typing import NamedTuple

from games.rules import CLASSIC, Passing, Rules, Values
from games.rules.game import TOKEN_POINTS

PASSES, CARDS_LEFT_EACH = 13, 2
CARDS_PAID_FOR = {Passing.GIVEN: 3.7, Passing.DISCARD: 2.4}  # Where they are not the usual number.
WORST_TO_AVERAGE = 1.3  # The highest total, which ends a match with a target.
SMALL_STAKES = 0.4


class Penalty(NamedTuple):
    mean: float
    spread: float  # Its standard deviation.


@lru_cache(maxsize=256)
def usual_penalty(rules: Rules) -> Penalty:
    cards, passes = _for_cards(rules), _for_passes(rules)
    return Penalty(cards.mean + passes.mean, hypot(cards.spread, passes.spread))


def stakes(rules: Rules) -> float:
    """Returns how many of this game's points matter as much as one does in the classic game."""
    return usual_penalty(rules).spread / usual_penalty(CLASSIC).spread


def extra_decimals(rules: Rules) -> int:
    """Returns how many more digits a cost or an average needs than in the classic game: one for small stakes."""
    return int(stakes(rules) < SMALL_STAKES)


def _for_cards(rules: Rules) -> Penalty:
    if rules.values is Values.PLACES:
        return Penalty(fmean(rules.seats), pstdev(rules.seats))
    points = CARDS_PAID_FOR.get(rules.passing, CARDS_LEFT_EACH) * fmean(map(rules.points, rules.deck.cards))
    return Penalty(points, points)


def _for_passes(rules: Rules) -> Penalty:
    if rules.passing is Passing.CHIP:
        return Penalty(PASSES / rules.players, sqrt(PASSES / rules.players))
    if rules.passing is Passing.TOKEN:
        return Penalty(TOKEN_POINTS / rules.players, TOKEN_POINTS * sqrt(rules.players - 1) / rules.players)
    return Penalty(0, 0)
