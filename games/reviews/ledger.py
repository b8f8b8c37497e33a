"""Where a player's points came from. Each figure is rounded before any are added, so that what is shown adds up."""

from collections.abc import Iterable
from decimal import Decimal
from typing import NamedTuple, Self

from games.bots.usual import extra_decimals
from games.rules import Rules


class Ledger(NamedTuple):
    cards: Decimal  # What good play averages with the hand.
    choices: Decimal  # What the player's slips and mistakes added to that.
    took: int

    @classmethod
    def sum_of(cls, rounds: Iterable[Self]) -> Self:
        return cls._make(map(sum, zip(*rounds, strict=True)))

    @property
    def luck(self) -> Decimal:
        """All the rest: where the other cards lay, and how the others played them."""
        return self.took - self.cards - self.choices


def rounded(points: float, rules: Rules) -> Decimal:
    return round(Decimal(points), extra_decimals(rules))
