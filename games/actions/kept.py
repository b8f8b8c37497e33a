"""The tables that this process changed or read last. One may be out of date, so every use checks its version."""

import time
from threading import Lock

from games.models import Phase
from games.queries.reading import read_table, version_of
from games.queries.table import Table

MOST_KEPT = 2000
# A name or a rating can change without the match's version, so a table is read afresh at least this often.
KEPT_SECONDS = 60

_tables: dict[str, Table] = {}
_lock = Lock()


def keep(table: Table) -> None:
    """Call it once nothing else is using the table, and any change to it is committed."""
    with _lock:
        _tables.pop(table.match.code, None)
        if table.match.phase in (Phase.PLAYING, Phase.SCORED):
            _tables[table.match.code] = table
            longest_unused = next(iter(_tables.values()))
            if len(_tables) > MOST_KEPT or _is_old(longest_unused):
                del _tables[longest_unused.match.code]


def take(code: str) -> Table | None:
    """It is no longer kept, so a change that fails halfway leaves nothing half changed behind."""
    with _lock:
        table = _tables.pop(code, None)
    return None if not table or _is_old(table) else table


def take_or_read(code: str) -> Table:
    table = take(code)
    return table if table and table.match.version == version_of(code) else read_table(code)


def _is_old(table: Table) -> bool:
    return time.monotonic() - table.read_at > KEPT_SECONDS
