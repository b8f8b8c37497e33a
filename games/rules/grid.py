"""The cards on the table, and which may join them."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Self

from games.rules.cards import PASS, Card, Hand, Move
from games.rules.game import Rules


@dataclass(frozen=True)
class Grid:
    rules: Rules
    down: frozenset[Card]

    @classmethod
    def after(cls, moves: Iterable[Move], rules: Rules) -> Self:
        return cls(rules, frozenset([move for move in moves if move is not PASS]))

    def awaited(self, card: Card) -> Card | None:
        """The card that this one is waiting for, if any. Before the lead, that is the opening card."""
        needed = self.rules.needs[card]
        if needed is None or needed in self.down:
            return None
        return needed if self.down else self.rules.opening

    def fits(self, card: Card) -> bool:
        return card not in self.down and self.awaited(card) is None

    def playable(self, hand: Hand) -> tuple[Card, ...]:
        return tuple(sorted(filter(self.fits, hand)))

    def legal(self, hand: Hand) -> tuple[Move, ...]:
        return self.playable(hand) or (PASS,)
