"""The backups that a one-process site makes of itself. SQLite does the work, and lets Python play on meanwhile."""

import logging
import shutil
import sqlite3
from contextlib import closing
from datetime import date
from pathlib import Path

from django.conf import settings

from accounts.models import User
from games.features.operating.actions import note
from games.features.operating.models import StatusEvent
from infra.days import today
from sevens_site.management import database, sqlite_files

# The site changes these by itself, with nobody there.
HOUSEKEEPING = {"games_heartbeat", "games_happening", "django_session"}
MEGABYTE = 1_000_000
ROOM_FOR_PLAY = 200 * MEGABYTE

logger = logging.getLogger(__name__)


class DailyBackups:
    def __init__(self) -> None:
        self.tried_on: date | None = None
        self.unchanged_at: list[tuple[int, int]] = []

    def back_up_if_due(self) -> None:
        """Makes today's backup if there is none, and the site has changed since the last. Otherwise writes nothing."""
        folder, source, day = settings.BACKUP_DIR, database.sqlite_file(), today()
        if not folder or not source or day == self.tried_on:
            return
        file, stamp = folder / f"{source.stem}-{day}.sqlite3", _stamp_of(source)
        if file.exists() or stamp == self.unchanged_at:
            return
        others = sorted(each for each in folder.glob("*-????-??-??.sqlite3") if each.stem[:-11] == source.stem)
        earlier = [each for each in others if each < file]  # A clock that was wrong may have left a later one.
        if not (_differs(source, earlier[-1]) if earlier else User.objects.exists()):
            self.unchanged_at = stamp
            return
        self.tried_on = day  # Another try at a damaged database would only write it all out again.
        try:
            _make(source, file)
        except (OSError, sqlite3.Error) as error:
            logger.error("Today's backup could not be made in %s, and the older ones are kept: %s", folder, error)
            return
        # Later ones go first, or they would keep their places for years.
        for old in [*others[len(earlier) :], *earlier][: 1 - settings.BACKUPS_KEPT]:
            old.unlink()
        note(StatusEvent.Kind.BACKUP)


def _make(source: Path, file: Path) -> None:
    file.parent.mkdir(mode=0o700, exist_ok=True)
    for cut_short in file.parent.glob(f"{source.stem}-????-??-??.sqlite3.partial*"):
        cut_short.unlink()
    needed = ROOM_FOR_PLAY + sum(size for _, size in _stamp_of(source))
    if shutil.disk_usage(file.parent).free < needed:
        raise OSError(f"it needs {needed // MEGABYTE} MB free on the disk")
    sqlite_files.back_up(source, file, settings.SECRET_KEY)


def _stamp_of(source: Path) -> list[tuple[int, int]]:
    files = (source, source.with_name(f"{source.name}-wal"))
    return [(about.st_mtime_ns, about.st_size) for about in (file.stat() for file in files if file.exists())]


def _differs(source: Path, backup: Path) -> bool:
    """Compares them row by row, by primary key, which needs no temporary file. What cannot be read differs."""
    try:
        with closing(sqlite3.connect(source.as_uri(), uri=True, timeout=10)) as both:
            both.execute("ATTACH ? AS backup", [f"{backup.as_uri()}?mode=ro"])
            tables = both.execute(
                "SELECT name FROM main.sqlite_master WHERE type = 'table' AND name NOT LIKE 'sqlite%'"
            )
            return any(_table_differs(both, table) for (table,) in tables.fetchall() if table not in HOUSEKEEPING)
    except sqlite3.Error:
        return True


def _table_differs(both: sqlite3.Connection, table: str) -> bool:
    columns = both.execute("SELECT name FROM pragma_table_info(?, 'main')", [table]).fetchall()
    same = " AND ".join(f'old."{column}" IS new."{column}"' for (column,) in columns)
    query = f"""
        SELECT 1 WHERE (SELECT count(*) FROM main."{table}") != (SELECT count(*) FROM backup."{table}")
        OR EXISTS (SELECT 1 FROM main."{table}" new WHERE NOT EXISTS (SELECT 1 FROM backup."{table}" old WHERE {same}))
    """
    return bool(both.execute(query).fetchall())
