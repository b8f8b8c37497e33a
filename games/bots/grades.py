"""The judge's verdicts on a choice as they are stored, and what follows from them. It needs no NumPy."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass
from math import sqrt
from statistics import fmean
from typing import Any, Self

from games.bots.usual import stakes
from games.rules import Move, Rules, parse_move
from games.rules.remarks import Remark

# In points of the classic game. Another game's are in proportion to its `stakes`.
CLOSE = 0.5  # A move that costs less is about as good as the best.
MISTAKE = 1.5  # A move that costs less is not worth a player's worry.
# In a match that is nearly won a point is worth little, so a move that throws it away would cost more than a round can.
MAX_COST_POINTS = 25


@dataclass(frozen=True)
class Grade:
    """The judge's verdict on one move. `games.bots.judge.Option` explains the figures."""

    move: Move
    cost: float
    chance: float
    own_points: float
    is_mistake: bool
    is_worse: bool  # Than the best, by more than the judge's noise.
    remark: Remark

    @classmethod
    def from_json(cls, stored: dict[str, Any], rules: Rules) -> Self:
        cost, scale = stored["cost"], stakes(rules)
        return cls(
            parse_move(stored["card"]),
            cost=min(cost, max(MAX_COST_POINTS * scale, stored["own_points"])),
            chance=stored["chance"],
            own_points=stored["own_points"],
            is_mistake=stored["mistake"],
            is_worse=stored["mistake"] or cost > max(stored["margin"], CLOSE * scale),
            remark=Remark.from_json(stored["remark"]),
        )

    @property
    def loss(self) -> float:
        """Returns the cost, or 0 if that may be noise. Moves and mistakes are ranked by this alone."""
        return self.cost * self.is_worse


@dataclass(frozen=True)
class GradedChoice:
    """A turn with several legal moves, each graded."""

    options: tuple[Grade, ...]  # Best first.
    played: Grade

    @classmethod
    def from_json(cls, stored: Iterable[dict[str, Any]], played: Move, rules: Rules) -> Self:
        options = tuple(Grade.from_json(each, rules) for each in stored)
        return cls(options, next(each for each in options if each.move == played))

    @property
    def best(self) -> Grade:
        return self.options[0]

    @property
    def given_up(self) -> float:
        """Returns the chance of winning that the played move gave up.

        Noise is left out, or a long run of good choices would seem to have cost something.
        """
        return self.played.chance * self.played.is_worse

    @property
    def at_stake(self) -> float:
        """Returns the chance of winning that the worst move would give up."""
        return max(each.chance for each in self.options)

    @property
    def is_clear_mistake(self) -> bool:
        """Tells whether the played move was a mistake, and just one move was right."""
        return self.played.is_mistake and all(each.is_worse for each in self.options[1:])


def accuracy(choices: Collection[GradedChoice]) -> int | None:
    """Returns the average percentage that a choice kept of the chance to win that hung on it.

    A bigger choice counts for more, but by the square root, or one in the last round could outweigh all the rest.
    """
    telling = [choice for choice in choices if choice.at_stake]
    if not telling:
        return None
    shares_lost = [each.given_up / each.at_stake for each in telling]
    weights = [sqrt(each.at_stake) for each in telling]
    return int(100 * (1 - fmean(shares_lost, weights)))
