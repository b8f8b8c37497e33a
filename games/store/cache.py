"""The matches under way that this process saw last. Any of them may be out of date, which saving finds out."""

import time
from threading import Lock

from games.match.table import Table
from games.match.terms import Phase

MAX_TABLES = 2000
# A name or a rating can change without the match's version, so a table is read afresh at least this often.
SECONDS = 60

_tables: dict[str, tuple[float, Table]] = {}  # Each with when it was read, oldest first.
_lock = Lock()


def get(code: str) -> Table | None:
    read_at, table = _tables.get(code, (0, None))
    # The seats of a waiting room, and of a match long finished, can change at the same version.
    is_under_way = table and table.public.phase in (Phase.PLAYING, Phase.SCORED)
    return table if is_under_way and time.monotonic() - read_at < SECONDS else None


def add(table: Table) -> None:
    """Keeps a table that has just been read."""
    now = time.monotonic()
    with _lock:
        _tables.pop(table.public.code, None)
        _tables[table.public.code] = now, table
        while len(_tables) > MAX_TABLES or now - next(iter(_tables.values()))[0] > SECONDS:
            del _tables[next(iter(_tables))]


def update(table: Table) -> None:
    with _lock:
        if entry := _tables.get(table.public.code):
            _tables[table.public.code] = entry[0], table


def clear() -> None:
    with _lock:
        _tables.clear()
