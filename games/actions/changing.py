"""The one way to change a match: change its table, save that whole or not at all, and only then tell anyone."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from typing import NoReturn

from django.db import connection, transaction
from django.utils import timezone

from games.actions import announcing, kept, saving
from games.models import Phase
from games.queries.duties import next_duty
from games.queries.reading import locked_table
from games.queries.table import Table
from games.rules import Refused


class _NeedsTheLock(Exception):
    pass


@contextmanager
def changing(code: str) -> Iterator[Table]:
    """Lends the table under its lock. Whatever was set on it is saved; an exception undoes all.

    The table goes on to the next change, so it must not be used after the block.
    """
    with transaction.atomic():
        change = _Change(locked_table(code))
        yield change.table
        change.conclude()


def change(code: str, step: Callable[[Table], None], seen: Table | None = None) -> bool:
    """Like `changing`, but a single statement if the table is as this process last saw it.

    The step is tried on that table without the lock. Unless it is a plain success, it is taken again under the lock.
    Says whether anything changed.
    """
    if (table := seen or kept.take(code)) and not connection.in_atomic_block:
        with suppress(Refused, _NeedsTheLock, saving.MovedOn):
            attempt = _Change(table)
            with connection.execute_wrapper(_needs_the_lock):
                step(table)
            if attempt.conclude():
                return True
    with changing(code) as table:
        version = table.match.version
        step(table)
    return table.match.version != version


def _needs_the_lock(*query: object) -> NoReturn:
    raise _NeedsTheLock


class _Change:
    def __init__(self, table: Table) -> None:
        self.table = table
        self.before = saving.Snapshot(table)
        self.wait, self.awaited, self.listing = _wait(table), table.awaited, announcing.listing(table)

    def conclude(self) -> bool:
        """Says whether anything was saved."""
        table, match = self.table, self.table.match
        if match.phase == Phase.WAITING and not table.people:
            match.delete()
            self.announce(lambda: announcing.table_gone(match.code))
            return True
        if is_news := self.before.differs():
            match.version += 1
            match.changed_at = timezone.now()
        if self.starts_a_new_wait():
            match.waiting_since, match.stalled = match.changed_at, False
        match.due_at = duty.at if (duty := next_duty(table)) else None
        if not self.before.save_differences():
            return False
        if is_news:
            self.announce(lambda: announcing.table_changed(table))
        transaction.on_commit(lambda: kept.keep(table))
        return True

    def starts_a_new_wait(self) -> bool:
        # With no clock, somebody who has only just come back has not kept anyone waiting.
        someone_is_back = not self.table.match.clock and any(seat not in self.awaited for seat in self.table.awaited)
        return _wait(self.table) != self.wait or someone_is_back

    def announce(self, news: Callable[[], None]) -> None:
        # Robust, because a saved move must not look refused when only the telling failed.
        transaction.on_commit(news, robust=True)
        if announcing.listing(self.table) != self.listing:
            transaction.on_commit(announcing.lobby_changed, robust=True)


def _wait(table: Table) -> object:
    """What the table is waiting for. Its clock starts again whenever this changes."""
    if table.match.phase == Phase.WAITING:
        return None
    present = table.present
    return table.match.phase, table.match.moved_in, bool(present), table.to_move in present
