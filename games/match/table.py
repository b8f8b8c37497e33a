"""A match with its secrets. Only the steps and the store ever hold one."""

from dataclasses import dataclass, field
from datetime import timedelta
from functools import cached_property
from random import Random

from games.match.deadlines import AUTOPLAY_SECONDS, Deadline, Job, next_deadline
from games.match.public import PublicTable
from games.match.seat import Seat
from games.match.secrecy import Secrets
from games.rules import OUT, PASS, Deal, Move, Round, SeatView


@dataclass(frozen=True)
class Table:
    public: PublicTable
    secrets: Secrets
    hands: Deal = field(default=(), repr=False)  # The latest round's, as dealt.
    moves: tuple[Move, ...] = field(default=(), repr=False)  # The latest round's, with their face-down cards.

    @cached_property
    def play(self) -> Round:
        """Gives the latest round with every hand. There is none in a waiting room."""
        return Round(self.hands, self.moves, self.public.rules, self.public.round_number)

    @property
    def must_pass(self) -> bool:
        """Says whether the next move is a pass that will itself show everyone that nothing fitted."""
        seat = self.public.to_move
        if not seat or self.play.may_pass_by_choice:
            return False
        return self.seat_view(seat.position).legal == (PASS,)

    @property
    def forced_move(self) -> Move | None:
        """Gives the only move of the seat to move, if its player has asked for such moves to be made."""
        seat = self.public.to_move
        if not (seat and seat.autoplay and seat in self.public.present):
            return None
        only, *others = self.play.legal_with(self.play.hand(seat.position))
        return None if others or only is OUT else only

    @cached_property
    def deadline(self) -> Deadline | None:
        return next_deadline(self.public, must_pass=self.must_pass, autoplay_after=self._pause_before_forced_move())

    @property
    def chooser(self) -> Seat | None:
        """Gives the seat to move, if other people or a slow clock are waiting for its person to choose."""
        if not (self.public.has_company or self.public.is_slow):
            return None
        seat = self.public.to_move
        is_made_for_them = self.deadline and self.deadline.job in (Job.AUTOPLAY, Job.PASS_FOR_PLAYER, Job.PLAY_FOR_BOT)
        return seat if seat in self.public.present and not is_made_for_them else None

    def _pause_before_forced_move(self) -> timedelta | None:
        """Draws a pause that looks to the others like a person's. It is the same whenever this turn is read."""
        if not self.forced_move:
            return None
        return timedelta(seconds=self.luck("pause").uniform(*AUTOPLAY_SECONDS) if self.public.has_company else 0)

    def seat_view(self, position: int) -> SeatView:
        return self.play.view(position, self.public.totals)

    def bots_view(self, position: int) -> SeatView:
        return self.play.view(position, self.public.totals if self.public.format.bots_see_totals else ())

    def luck(self, *purpose: str) -> Random:
        """Seeds randomness from the public position, so that Undo never rerolls a bot. `Random` hashes a text seed."""
        moves = self.public.round.moves if self.public.round else ()
        return Random(" ".join(map(str, (*purpose, self.secrets.salt, self.public.round_number, *moves))))
