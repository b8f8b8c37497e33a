from dataclasses import dataclass, field, fields
from functools import cached_property
from random import Random

from games.match.deadlines import Deadline, next_deadline
from games.match.public import PublicTable
from games.rules import PASS, Deal, Round, SeatView

_PUBLIC_FIELDS = [each.name for each in fields(PublicTable)]


@dataclass(frozen=True, kw_only=True)
class Table(PublicTable):
    """A match at one version, with its secrets. It never goes to a template, a socket or a bot."""

    hands: Deal = field(default=(), repr=False)  # The latest round's, as dealt.
    # Every deal follows from the secret and every bot's luck from the salt, so a bot's play says nothing of a deal.
    secret: str = field(repr=False)
    salt: str = field(repr=False)

    @cached_property
    def public(self) -> PublicTable:
        return PublicTable(**{name: getattr(self, name) for name in _PUBLIC_FIELDS})

    @cached_property
    def play(self) -> Round:
        """The latest round with every hand. There is none in a waiting room."""
        return Round(self.hands, self.round.moves if self.round else (), self.rules, self.round_number)

    @property
    def must_pass(self) -> bool:
        """Whether the next move is a pass that will itself show everyone that nothing fitted."""
        if not self.to_move or self.play.may_pass_by_choice:
            return False
        return self.seat_view(self.to_move.position).legal == (PASS,)

    @cached_property
    def deadline(self) -> Deadline | None:
        return next_deadline(self, must_pass=self.must_pass)

    def seat_view(self, position: int) -> SeatView:
        return self.play.view(position, self.totals)

    def bots_view(self, position: int) -> SeatView:
        """Totals differ from one player's daily deal to another's, so bots that saw them would answer differently."""
        return self.play.view(position, () if self.format.is_daily else self.totals)

    def luck(self) -> Random:
        """The same position gets the same answer, so Undo never rerolls. `Random` hashes a text seed."""
        return Random(" ".join(map(str, (self.salt, self.round_number, *self.play.moves))))
