"""A round is its deal and its moves. Everything else is worked out from those."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import Self

from games.rules.cards import LEAD, PASS, Hand, Move, penalty
from games.rules.deal import Deal
from games.rules.refusals import Reason, Refused
from games.rules.seat_view import SeatView
from games.rules.turns import SEATS, Turns


@dataclass(frozen=True)
class Round(Turns):
    deal: Deal = field(repr=False)  # Kept out of logs and tracebacks.
    moves: tuple[Move, ...] = ()
    leader: int = field(init=False)

    def __post_init__(self) -> None:
        object.__setattr__(self, "leader", next(seat for seat in SEATS if LEAD in self.deal[seat]))

    def hand(self, seat: int) -> Hand:
        return self.deal[seat] - self.grid.down

    def before(self, index: int) -> Self:
        """The round as it stood when the move with this index was due."""
        return replace(self, moves=self.moves[:index])

    def view(self, seat: int, totals: Sequence[int] = (0, 0, 0, 0)) -> SeatView:
        return SeatView(seat=seat, hand=self.hand(seat), leader=self.leader, moves=self.moves, totals=tuple(totals))

    @property
    def penalties(self) -> tuple[int, ...]:
        return tuple(penalty(self.hand(seat)) for seat in SEATS)

    def play(self, seat: int, move: Move) -> Self:
        if seat != self.turn:
            raise Refused(Reason.NOT_YOUR_TURN, "The round is over." if self.is_over else "It is not your turn.")
        if move not in self.grid.legal(self.hand(seat)):
            raise Refused(Reason.ILLEGAL, self._objection(seat, move))
        return replace(self, moves=(*self.moves, move))

    def undo(self, seat: int) -> Self:
        """Takes back the last card that this seat played, and every turn since."""
        if not self.can_undo(seat):
            why = "The round has been scored." if self.is_over else "You have not played a card in this round."
            raise Refused(Reason.NO_UNDO, why)
        last = max(index for index, move in enumerate(self.moves) if move in self.deal[seat])
        return self.before(last)

    def _objection(self, seat: int, move: Move) -> str:
        if move is PASS:
            return "You may not pass while you can play."
        if move not in self.hand(seat):
            return f"You do not hold the {move.label}."
        if not self.moves or move.needs is None:
            return f"The {LEAD.label} must be led."
        return f"The {move.label} needs the {move.needs.label} first."
