"""A round is its deal and its moves. Everything else is worked out from those."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import Self

from games.rules.cards import PASS, Hand, Move, penalty
from games.rules.deal import Deal
from games.rules.game import CLASSIC, Rules
from games.rules.refusals import Reason, Refused, Why
from games.rules.turns import Turns
from games.rules.views import PublicView, SeatView


@dataclass(frozen=True)
class Round(Turns):
    deal: Deal = field(repr=False)  # Kept out of logs and tracebacks.
    moves: tuple[Move, ...] = ()
    rules: Rules = field(default=CLASSIC, repr=False)
    hand_sizes: tuple[int, ...] = field(init=False, repr=False)
    leader: int = field(init=False)

    def __post_init__(self) -> None:
        object.__setattr__(self, "hand_sizes", tuple(map(len, self.deal)))
        object.__setattr__(self, "leader", [self.rules.opening in hand for hand in self.deal].index(True))

    def hand(self, seat: int) -> Hand:
        return self.deal[seat] - self.grid.down

    def before(self, index: int) -> Self:
        """The round as it stood when the move with this index was due."""
        return replace(self, moves=self.moves[:index])

    @property
    def public_view(self) -> PublicView:
        remaining = tuple(map(self.hand, self.rules.seats)) if self.is_over else None
        return PublicView(
            rules=self.rules, hand_sizes=self.hand_sizes, leader=self.leader, moves=self.moves, remaining=remaining
        )

    def view(self, seat: int, totals: Sequence[int] = ()) -> SeatView:
        return SeatView(
            rules=self.rules,
            hand_sizes=self.hand_sizes,
            leader=self.leader,
            moves=self.moves,
            seat=seat,
            hand=self.hand(seat),
            totals=tuple(totals) or self.rules.totals([]),
        )

    @property
    def penalties(self) -> tuple[int, ...]:
        return tuple(penalty(self.hand(seat)) for seat in self.rules.seats)

    def play(self, seat: int, move: Move) -> Self:
        if seat != self.turn:
            raise Refused(Reason.NOT_YOUR_TURN, Why.ROUND_OVER if self.is_over else Why.NOT_YOUR_TURN)
        if move not in self.grid.legal(self.hand(seat)):
            raise self._objection(seat, move)
        return replace(self, moves=(*self.moves, move))

    def undo(self, seat: int) -> Self:
        """Takes back the last card that this seat played, and every turn since."""
        if not self.can_undo(seat):
            raise Refused(Reason.NO_UNDO, Why.ROUND_SCORED if self.is_over else Why.NOTHING_PLAYED)
        last = max(index for index, move in enumerate(self.moves) if move in self.deal[seat])
        return self.before(last)

    def _objection(self, seat: int, move: Move) -> Refused:
        if move is PASS:
            return Refused(Reason.ILLEGAL, Why.MUST_PLAY)
        if move not in self.hand(seat):
            return Refused(Reason.ILLEGAL, Why.NOT_HELD, card=move.label)
        if self.moves and (needed := self.grid.awaited(move)):
            return Refused(Reason.ILLEGAL, Why.NEEDS_CARD, card=move.label, needed=needed.label)
        return Refused(Reason.ILLEGAL, Why.MUST_LEAD, card=self.rules.opening.label)
