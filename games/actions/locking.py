"""Locks a match and gives its table, without reading it all again if this process made its last change."""

import time
from threading import Lock

from django.db import connection

from games.models import Match, Phase
from games.queries.table import Table

MOST_KEPT = 2000
# A name or a rating can change without the match's version, so a table is read afresh at least this often.
KEPT_SECONDS = 60

_kept: dict[str, Table] = {}
_keeping = Lock()


def locked_table(code: str) -> Table:
    # Taken out while it is lent, so a change that fails halfway leaves nothing half changed behind.
    with _keeping:
        table = _kept.pop(code, None)
    if table and time.monotonic() - table.read_at < KEPT_SECONDS and _lock_if_unchanged(table.match):
        return table
    return Table.of(Match.objects.select_for_update().get(code=code))


def keep(table: Table) -> None:
    """Call it once the table's change is committed, and nothing else is using it."""
    if table.match.phase in (Phase.PLAYING, Phase.SCORED):
        with _keeping:
            _kept[table.match.code] = table
            # The first is the longest unused.
            oldest = next(iter(_kept.values()))
            if len(_kept) > MOST_KEPT or time.monotonic() - oldest.read_at > KEPT_SECONDS:
                del _kept[oldest.match.code]


def _lock_if_unchanged(match: Match) -> bool:
    # In SQL, because building it with the ORM would cost more than running it.
    lock = " FOR UPDATE" if connection.features.has_select_for_update else ""
    with connection.cursor() as cursor:
        cursor.execute(
            f"SELECT 1 FROM games_match WHERE id = %s AND version = %s AND waiting_since = %s{lock}",
            [match.pk, match.version, connection.ops.adapt_datetimefield_value(match.waiting_since)],
        )
        return cursor.fetchone() is not None
