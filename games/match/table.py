"""A match with its secrets. Only the steps and the store ever hold one."""

from dataclasses import dataclass, field
from functools import cached_property
from random import Random

from games.match.deadlines import Deadline, next_deadline
from games.match.public import PublicTable
from games.match.secrecy import Secrets
from games.rules import PASS, Deal, Round, SeatView


@dataclass(frozen=True)
class Table:
    public: PublicTable
    secrets: Secrets
    hands: Deal = field(default=(), repr=False)  # The latest round's, as dealt.

    @cached_property
    def play(self) -> Round:
        """Gives the latest round with every hand. There is none in a waiting room."""
        public = self.public
        return Round(self.hands, public.round.moves if public.round else (), public.rules, public.round_number)

    @property
    def must_pass(self) -> bool:
        """Says whether the next move is a pass that will itself show everyone that nothing fitted."""
        seat = self.public.to_move
        if not seat or self.play.may_pass_by_choice:
            return False
        return self.seat_view(seat.position).legal == (PASS,)

    @cached_property
    def deadline(self) -> Deadline | None:
        return next_deadline(self.public, must_pass=self.must_pass)

    def seat_view(self, position: int) -> SeatView:
        return self.play.view(position, self.public.totals)

    def bots_view(self, position: int) -> SeatView:
        return self.play.view(position, self.public.totals if self.public.format.bots_see_totals else ())

    def luck(self) -> Random:
        """Seeds a bot's randomness from the position, so that Undo never rerolls. `Random` hashes a text seed."""
        return Random(" ".join(map(str, (self.secrets.salt, self.public.round_number, *self.play.moves))))
