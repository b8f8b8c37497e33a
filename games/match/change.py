"""A change to a match, which steps build up and the store saves whole or not at all."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from datetime import datetime

from games.match.events import Event
from games.match.seat import Seat
from games.match.table import Table
from games.match.terms import Phase
from games.rules import Reason, Refused, Why


@dataclass(frozen=True)
class Change:
    before: Table
    table: Table
    now: datetime
    events: tuple[Event, ...] = ()

    @classmethod
    def at(cls, table: Table, now: datetime) -> "Change":
        return cls(table, table, now)

    @property
    def is_empty(self) -> bool:
        return self.table == self.before

    def to(self, table: Table, *events: Event) -> "Change":
        return Change(self.before, table, self.now, self.events + events)

    def with_seats(self, seats: Iterable[Seat], *events: Event) -> "Change":
        return self.to(replace(self.table, seats=tuple(seats)), *events)

    def with_seat(self, new: Seat, *events: Event) -> "Change":
        return self.with_seats((new if old.position == new.position else old for old in self.table.seats), *events)

    def own_seat(self, player: int | None) -> Seat:
        if not (seat := self.table.seat_of(player)):
            raise Refused(Reason.NOT_SEATED, Why.NO_SEAT)
        return seat

    def concluded(self) -> "Change":
        """At its next version, with the clock started again if the table now waits for something else."""
        table = self.table
        # With no clock, somebody who has only just come back has not kept anyone waiting.
        someone_is_back = not table.clock and not set(table.awaited) <= set(self.before.awaited)
        is_new_wait = someone_is_back or _wait(table) != _wait(self.before)
        since, stalled = (self.now, False) if is_new_wait else (table.waiting_since, table.stalled)
        return self.to(
            replace(table, version=table.version + 1, changed_at=self.now, waiting_since=since, stalled=stalled)
        )


# It may run more than once, and its result may be thrown away, so it must do nothing but return or refuse.
Step = Callable[[Change], Change]


def _wait(table: Table) -> object:
    """What the table is waiting for. The clocks start again whenever this changes."""
    if table.phase is Phase.WAITING:
        return None
    return table.phase, table.moved_in, bool(table.present), bool(table.to_move and table.awaited)
