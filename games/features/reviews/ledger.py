"""Where a player's points came from. Each figure is rounded before any are added, so that what is shown adds up."""

from collections.abc import Iterable
from decimal import Decimal
from typing import NamedTuple, Self

from games.bots.usual import extra_decimals
from games.rules import Rules


class Ledger(NamedTuple):
    cards: Decimal  # What good play averages with the hand.
    choices: Decimal  # The sum of the costs that are shown for the player's slips and mistakes.
    own_share: Decimal  # What those added to the player's own penalty.
    took: int

    @classmethod
    def sum_of(cls, rounds: Iterable[Self]) -> Self:
        return cls._make(map(sum, zip(*rounds, strict=True)))

    @property
    def without_others(self) -> Decimal:
        """Gives what must be added to the choices' cost to leave out the others' scores."""
        return self.own_share - self.choices

    @property
    def luck(self) -> Decimal:
        """Gives the points that are left over: from where the other cards lay, and how the others played them."""
        return self.took - self.cards - self.own_share


def rounded(points: float, rules: Rules) -> Decimal:
    return round(Decimal(points), extra_decimals(rules))
