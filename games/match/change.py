"""A change to a match, which steps build up and the store saves whole or not at all."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field, replace
from datetime import datetime, timedelta

from games.match.deadlines import CATCHING_UP
from games.match.events import Event, LineUpChanged, MoveMade
from games.match.public import PublicTable
from games.match.seat import Seat
from games.match.table import Table
from games.match.terms import MadeBy, Phase
from games.rules import Move, Reason, Refused, Round, Why


@dataclass(frozen=True)
class Change:
    """A table as it was and as it now is, with the events in between.

    `before` and `table` are the public parts of `original` and `whole`, and are all that most steps need.
    """

    original: Table
    whole: Table
    now: datetime
    events: tuple[Event, ...] = ()
    # For the store: the move of each `MoveMade`, whole, since the event has only what everybody saw.
    moves: tuple[Move, ...] = field(default=(), repr=False)

    @classmethod
    def at(cls, table: Table, now: datetime) -> "Change":
        return cls(table, table, now)

    @property
    def before(self) -> PublicTable:
        return self.original.public

    @property
    def table(self) -> PublicTable:
        return self.whole.public

    @property
    def is_empty(self) -> bool:
        return self.whole == self.original

    def to(self, table: PublicTable, *events: Event) -> "Change":
        """Takes the change further, to this table and with these events too."""
        whole = Table(table, self.whole.secrets, self.whole.hands, self.whole.moves)
        return Change(self.original, whole, self.now, self.events + events, self.moves)

    def with_round(self, play: Round, *events: Event) -> "Change":
        """Takes the change further, to this position of the latest round."""
        table = replace(self.table, round=play.public_view, moved_in=self.table.version + 1)
        whole = Table(table, self.whole.secrets, play.deal, play.moves)
        made = tuple(play.moves[event.index] for event in events if isinstance(event, MoveMade))
        return Change(self.original, whole, self.now, self.events + events, self.moves + made)

    def with_seats(self, seats: Iterable[Seat], *events: Event) -> "Change":
        return self.to(replace(self.table, seats=tuple(seats)), *events)

    def with_seat(self, new: Seat, *events: Event) -> "Change":
        return self.with_seats((new if old.position == new.position else old for old in self.table.seats), *events)

    def own_seat(self, player: int | None) -> Seat:
        """Gives the player's seat, or refuses a spectator."""
        seat = self.table.seat_of(player)
        if not seat:
            raise Refused(Reason.NOT_SEATED, Why.NO_SEAT)
        return seat

    def concluded(self) -> "Change":
        """Gives the table its next version, and starts the clock again if it now waits for something else."""
        before, table = self.before, self.table
        # With no clock, somebody who has only just come back has not kept anyone waiting.
        someone_is_back = not table.clock and not set(table.awaited) <= set(before.awaited)
        is_new_wait = someone_is_back or _wait(table) != _wait(before)
        if is_new_wait:
            table = replace(table, waiting_since=self.now + self._time_to_show_forced_moves(), stalled=False)
        table = replace(table, version=table.version + 1, changed_at=self.now)
        if _line_up(table) == _line_up(before):
            return self.to(table)
        players = frozenset(seat.person.id for seat in (*before.people, *table.people) if seat.person)
        return self.to(table, LineUpChanged(players, is_or_was_listed=before.listed or table.listed))

    def _time_to_show_forced_moves(self) -> timedelta:
        """Gives the page's time for a run of turns that were played at once, which a clock must not count."""
        if not self.table.clock or self.table.has_company:
            return timedelta()
        return CATCHING_UP * sum(isinstance(it, MoveMade) and it.made_by is MadeBy.AUTOPLAY for it in self.events)


# It may run more than once, and its result may be thrown away, so it must do nothing but return or refuse.
Step = Callable[[Change], Change]


def _wait(table: PublicTable) -> object:
    """Describes what the table is waiting for. The clocks start again whenever this changes."""
    if table.phase is Phase.WAITING:
        return None
    return table.phase, table.moved_in, bool(table.present), bool(table.to_move and table.awaited)


def _line_up(table: PublicTable) -> object:
    """Describes what a list shows of the table, so that a change to any of it can be noticed."""
    stage = table.phase is Phase.WAITING, table.has_ended
    people = [(seat.person, seat.guest_name, seat.is_program, seat.is_host, seat.presence) for seat in table.people]
    return stage, people, table.game, table.rules, table.level, table.clock, table.listed
