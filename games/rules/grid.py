"""The cards on the table, and which may join them."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Self

from games.rules.cards import LEAD, PASS, Card, Hand, Move


@dataclass(frozen=True)
class Grid:
    down: frozenset[Card] = frozenset()

    @classmethod
    def after(cls, moves: Iterable[Move]) -> Self:
        return cls(frozenset([move for move in moves if move is not PASS]))

    def fits(self, card: Card) -> bool:
        if not self.down:
            return card == LEAD
        return card not in self.down and (card.rank == 7 or card.needs in self.down)

    def playable(self, hand: Hand) -> tuple[Card, ...]:
        return tuple(sorted(filter(self.fits, hand)))

    def legal(self, hand: Hand) -> tuple[Move, ...]:
        return self.playable(hand) or (PASS,)
