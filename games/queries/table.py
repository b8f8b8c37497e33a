"""A match as it stands at one version."""

from dataclasses import dataclass, field
from typing import Self

from games import rules
from games.models import Kind, Match, Phase, Round, Seat


@dataclass
class Table:
    """Holds every secret of the match, so it never goes to a template, a socket or a bot."""

    match: Match
    seats: list[Seat]
    rounds: list[Round]
    # The latest round under the rules; None before the first deal.
    play: rules.Round | None = field(repr=False)

    @classmethod
    def of(cls, match: Match) -> Self:
        """The caller holds the match's lock, or checks afterwards that its version has not moved."""
        seats = list(match.seats.select_related("player__rating"))
        rounds = list(match.rounds.all())
        if not rounds:
            return cls(match, seats, rounds, None)
        moves = rounds[-1].moves.values_list("code", flat=True)
        return cls(match, seats, rounds, rules.Round(rounds[-1].deal, tuple(map(rules.parse_move, moves))))

    @property
    def scores(self) -> list[list[int]]:
        return [round_.penalties for round_ in self.rounds if round_.penalties]

    @property
    def totals(self) -> tuple[int, ...]:
        return tuple(seat.total for seat in self.seats)

    @property
    def people(self) -> list[Seat]:
        return [seat for seat in self.seats if seat.player_id]

    @property
    def to_move(self) -> Seat | None:
        if self.match.phase != Phase.PLAYING or not self.play or self.play.turn is None:
            return None
        return self.seats[self.play.turn]

    def seat_of(self, player_id: int | None) -> Seat | None:
        return next((seat for seat in self.people if seat.player_id == player_id), None)

    def seat_view(self, seat: Seat) -> rules.SeatView | None:
        return self.play.view(seat.position, self.totals) if self.play else None

    @property
    def allows_help(self) -> bool:
        return self.match.kind == Kind.PRACTICE and not self.match.has_ended


def read_table(code: str) -> Table:
    """Reads without a lock, and again if a change landed between the queries."""
    while True:
        table = Table.of(Match.objects.get(code=code))
        if version_of(code) == table.match.version:
            return table


def version_of(code: str) -> int:
    return Match.objects.values_list("version", flat=True).get(code=code)
