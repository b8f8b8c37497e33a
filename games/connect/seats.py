"""Keeps a program's cookies on disk, so that one which was killed can take its seat back."""

import os
import sqlite3
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from hashlib import sha256
from itertools import count
from pathlib import Path

import platformdirs
from requests.cookies import RequestsCookieJar

from games.connect.address import Address

KEPT_SECONDS = 7 * 24 * 60 * 60


class SavedSeat:
    def __init__(self, file: sqlite3.Connection) -> None:
        self.file = file
        file.execute("CREATE TABLE IF NOT EXISTS cookies (name, value, domain, secure)")

    def load_into(self, jar: RequestsCookieJar) -> None:
        for name, value, domain, secure in self.file.execute("SELECT * FROM cookies"):
            jar.set(name, value, domain=domain, secure=bool(secure))

    def save(self, jar: RequestsCookieJar) -> None:
        rows = [(cookie.name, cookie.value, cookie.domain, cookie.secure) for cookie in jar]
        with suppress(sqlite3.Error), self.file:  # A full disk must not stop the match.
            self.file.execute("DELETE FROM cookies")
            self.file.executemany("INSERT INTO cookies VALUES (?, ?, ?, ?)", rows)


@contextmanager
def saved_seat(address: Address, name: str) -> Iterator[SavedSeat]:
    """Opens the first saved seat of this name at this table that no running program holds."""
    try:
        file = _first_free(_folder(), sha256(f"{address} {name}".encode(errors="replace")).hexdigest()[:16])
    except (OSError, sqlite3.Error):
        file = sqlite3.connect(":memory:")  # It can play with nowhere to write, though only once.
    with closing(file):
        yield SavedSeat(file)


def _folder() -> Path:
    data = os.environ.get("SEVENS_DATA_DIR", "").strip() or platformdirs.user_data_dir("sevens", appauthor=False)
    folder = Path(data).expanduser() / "seats"
    folder.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    folder.mkdir(mode=0o700, exist_ok=True)
    for file in folder.iterdir():
        with suppress(OSError):
            if file.stat().st_mtime < time.time() - KEPT_SECONDS:
                file.unlink()
    return folder


def _first_free(folder: Path, key: str) -> sqlite3.Connection:
    """Opens and locks a file. SQLite's lock works on every system, and goes when its process dies."""
    numbers = count(1)
    while True:
        file = sqlite3.connect(folder / f"{key}-{next(numbers)}", timeout=0)
        try:
            file.executescript("PRAGMA locking_mode = EXCLUSIVE; BEGIN EXCLUSIVE; COMMIT")
            return file
        except sqlite3.OperationalError as error:
            file.close()
            if error.sqlite_errorcode != sqlite3.SQLITE_BUSY:
                raise
