"""Whole, checked copies of SQLite files."""

import os
import sqlite3
import zlib
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import BinaryIO

HEADER_BYTES = 100
# Places in that header. SQLite counts its writes in the first, and leaves the other two to applications.
WRITES, CHECKSUM, WRITES_WHEN_SEALED = slice(24, 28), slice(60, 64), slice(68, 72)


@contextmanager
def named_when_whole(file: Path) -> Iterator[Path]:
    """Gives an empty file to write, which takes the name `file` only if the block succeeds."""
    partial = file.with_name(f"{file.name}.partial")
    _remove(partial)  # A process that was killed may have left one.
    try:
        partial.touch(mode=0o600)  # It holds every hand, and every password's hash.
        yield partial
        with partial.open("ab") as written:
            os.fsync(written.fileno())
        partial.replace(file)
    finally:
        _remove(partial)


def back_up(source: Path, file: Path, secret_key: str) -> None:
    """Makes a checked copy that is enough by itself, since it has the key that signs people in."""
    with named_when_whole(file) as partial:
        copy(source, partial)
        with closing(sqlite3.connect(partial)) as database, database:
            database.execute("DROP TABLE IF EXISTS backup_key")
            database.execute("CREATE TABLE backup_key AS SELECT ? AS secret_key", [secret_key])
        _seal(partial)


def require_unbroken_seal(file: Path) -> None:
    """Finds a changed byte within a value, which SQLite cannot. A file that SQLite has since written has no seal."""
    with file.open("rb") as opened:
        header = opened.read(HEADER_BYTES)
        if header[WRITES] == header[WRITES_WHEN_SEALED] and header[CHECKSUM] != _checksum_of_the_rest(opened):
            raise sqlite3.DatabaseError("the file has been damaged since it was made")


def copy(source: Path, empty_file: Path) -> None:
    """Copies a database as it stands at one moment, and raises `sqlite3.Error` if the copy is not sound."""
    with closing(sqlite3.connect(source, timeout=10)) as database:
        database.execute("VACUUM INTO ?", [str(empty_file)])
    with closing(sqlite3.connect(empty_file)) as database:
        if database.execute("PRAGMA integrity_check(1)").fetchone() != ("ok",):
            raise sqlite3.DatabaseError("the database is damaged")
    if not any(app == "games" for app, _ in migrations_in(empty_file)):
        raise sqlite3.DatabaseError("there is no site in it")


def migrations_in(file: Path) -> set[tuple[str, str]]:
    with closing(sqlite3.connect(file)) as database:
        if not _has_table(database, "django_migrations"):
            return set()
        return set(database.execute("SELECT app, name FROM django_migrations"))


def take_key(file: Path) -> str | None:
    """Removes and returns the secret key that `back_up` added."""
    with closing(sqlite3.connect(file)) as database, database:
        if not _has_table(database, "backup_key"):
            return None
        [(secret_key,)] = database.execute("SELECT secret_key FROM backup_key").fetchall()
        database.execute("DROP TABLE backup_key")
        database.execute("PRAGMA application_id = 0")  # This is WRITES_WHEN_SEALED, which a copy keeps.
        return str(secret_key)


def with_its_logs(file: Path) -> list[Path]:
    """Lists those that exist of a database and the files that SQLite keeps beside it."""
    family = (file.with_name(file.name + suffix) for suffix in ("", "-wal", "-shm", "-journal"))
    return [each for each in family if each.exists()]


def _seal(file: Path) -> None:
    with file.open("r+b") as opened:
        header = bytearray(opened.read(HEADER_BYTES))
        header[CHECKSUM], header[WRITES_WHEN_SEALED] = _checksum_of_the_rest(opened), header[WRITES]
        opened.seek(0)
        opened.write(header)


def _checksum_of_the_rest(opened: BinaryIO) -> bytes:
    checksum = 0
    while part := opened.read(2**20):
        checksum = zlib.crc32(part, checksum)
    return checksum.to_bytes(4)


def _has_table(database: sqlite3.Connection, name: str) -> bool:
    return bool(database.execute("SELECT 1 FROM sqlite_master WHERE name = ?", [name]).fetchone())


def _remove(file: Path) -> None:
    for each in with_its_logs(file):
        each.unlink()
