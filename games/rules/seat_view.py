"""What one seat knows: the public facts and its own hand."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, Self

from games.rules.cards import Card, Hand, Move, parse_move
from games.rules.turns import Turns


@dataclass(frozen=True, kw_only=True)
class SeatView(Turns):
    """It has no field for another hand, a seed, or who is a person, so a bot cannot use them."""

    seat: int
    hand: Hand
    leader: int
    moves: tuple[Move, ...]
    totals: tuple[int, ...]

    @classmethod
    def from_json(cls, view: Mapping[str, Any]) -> Self:
        """Reads a seated player's `view` message."""
        return cls(
            seat=view["you"],
            hand=frozenset(map(Card.parse, view["hand"])),
            leader=view["leader"],
            moves=tuple(map(parse_move, view["moves"])),
            totals=tuple(seat["total"] for seat in view["seats"]),
        )

    @property
    def playable(self) -> tuple[Card, ...]:
        """The cards in hand that fit the grid, in its order."""
        return self.grid.playable(self.hand)

    @property
    def legal(self) -> tuple[Move, ...]:
        return self.grid.legal(self.hand) if self.turn == self.seat else ()
