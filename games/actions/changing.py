"""The one way to change a match: lock, change, save, and only after the commit tell anyone."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from django.db import models, transaction
from django.utils import timezone

from games.actions import announcing, locking, saving
from games.models import Phase
from games.queries.duties import next_duty
from games.queries.table import Table


@contextmanager
def changing(code: str) -> Iterator[Table]:
    """Lends the table under its lock. Whatever was set on its match and seats is saved; an exception undoes all.

    The table goes on to the next change, so it must not be used after the block.
    """
    with transaction.atomic():
        table = locking.locked_table(code)
        match = table.match
        rows: list[models.Model] = [match, *table.seats]
        before, wait, listing = list(map(_values, rows)), _wait(table), announcing.listing(table)
        awaited = table.awaited
        yield table
        # Announcements are robust, because a saved move must not look refused when only the telling failed.
        if announcing.listing(table) != listing:
            transaction.on_commit(announcing.lobby_changed, robust=True)
        if match.phase == Phase.WAITING and not table.people:
            match.delete()
            transaction.on_commit(lambda: announcing.table_gone(code), robust=True)
            return
        if list(map(_values, rows)) != before:
            match.version += 1
            match.changed_at = timezone.now()
            transaction.on_commit(lambda: announcing.table_changed(table), robust=True)
        # With no clock, somebody who has only just come back has not kept anyone waiting.
        if _wait(table) != wait or (not match.clock and not set(table.awaited) <= set(awaited)):
            match.waiting_since, match.stalled = match.changed_at, False
        match.due_at = duty.at if (duty := next_duty(table)) else None
        for row, old in zip(rows, before, strict=True):
            if (new := _values(row)) != old:
                saving.update(row, [name for name in new if new[name] != old[name]])
        transaction.on_commit(lambda: locking.keep(table))


def _values(row: models.Model) -> dict[str, Any]:
    values = vars(row).copy()
    del values["_state"]
    return values


def _wait(table: Table) -> object:
    """What the table is waiting for. Its clock starts again whenever this changes."""
    if table.match.phase == Phase.WAITING:
        return None
    return table.match.phase, table.match.moved_in, bool(table.present), table.to_move in table.present
