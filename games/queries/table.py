"""A match as it stands at one version."""

import time
from dataclasses import dataclass, field
from typing import Any

from games import rules
from games.models import Kind, Match, Phase, Round, Seat
from games.ratings import Skill


@dataclass
class Table:
    """Holds every secret of the match, so it never goes to a template, a socket or a bot."""

    match: Match
    seats: list[Seat]
    rounds: list[Round]
    play: rules.Round = field(init=False, repr=False)  # The latest round under the rules, once there is one.
    unsaved_moves: list[dict[str, Any]] = field(default_factory=list)
    read_at: float = field(default_factory=time.monotonic)

    @property
    def scores(self) -> list[list[int]]:
        return [round_.penalties for round_ in self.rounds if round_.penalties]

    @property
    def totals(self) -> tuple[int, ...]:
        return tuple(seat.total for seat in self.seats)

    @property
    def skills(self) -> list[Skill]:
        return [seat.skill for seat in self.seats]

    @property
    def people(self) -> list[Seat]:
        return [seat for seat in self.seats if seat.player_id and not seat.left]

    @property
    def present(self) -> list[Seat]:
        """Seated and not away, whether connected or not."""
        return [seat for seat in self.people if not seat.away]

    @property
    def awaited(self) -> list[Seat]:
        """The people present for whom the table is waiting."""
        between_rounds = self.match.phase == Phase.SCORED
        to_move = self.to_move
        return [seat for seat in self.present if (not seat.ready if between_rounds else seat is to_move)]

    @property
    def to_move(self) -> Seat | None:
        turn = self.play.turn if self.match.phase == Phase.PLAYING else None
        return None if turn is None else self.seats[turn]

    def seat_of(self, player_id: int | None) -> Seat | None:
        return next((seat for seat in self.people if seat.player_id == player_id), None)

    def seat_left_by(self, player_id: int) -> Seat | None:
        return next((seat for seat in self.seats if seat.left and seat.player_id == player_id), None)

    def seat_view(self, seat: Seat) -> rules.SeatView:
        return self.play.view(seat.position, self.totals)

    def can_undo(self, seat: Seat) -> bool:
        since_the_start = self.play.moves[self.match.set_moves :]
        return self.allows_help and not (self.play.is_over or self.play.deal[seat.position].isdisjoint(since_the_start))

    @property
    def allows_help(self) -> bool:
        return self.match.kind == Kind.PRACTICE and not self.match.has_ended
