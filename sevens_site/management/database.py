"""What the commands do with the database as a site starts and stops."""

import atexit
import sqlite3
import sys
import threading
import time
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager
from importlib.resources import files
from pathlib import Path
from typing import Any
from weakref import WeakKeyDictionary

import psycopg
from django.conf import settings
from django.core.files import locks
from django.core.management import call_command
from django.db import Error, OperationalError, connection
from django.db.backends.base.base import BaseDatabaseWrapper
from django.db.backends.signals import connection_created
from django.db.migrations.executor import MigrationExecutor
from django.db.migrations.loader import MigrationLoader

from infra.ticker import Ticker
from sevens_site.locks import exclusively

_threads_by_connection = WeakKeyDictionary[BaseDatabaseWrapper, threading.Thread]()


@contextmanager
def in_one_sentence(failure: str) -> Iterator[None]:
    """Ends the command with `failure` and its cause, if a file or the database lets it down."""
    try:
        yield
    except (Error, sqlite3.Error, psycopg.Error, OSError) as error:
        first: BaseException = error
        while isinstance(first.__context__, Error):  # Rolling back fails too when the disk is full.
            first = first.__context__
        cause = first.strerror if isinstance(first, OSError) else str(first).partition("\n")[0]
        sys.exit(f"{failure} ({cause}).")


def sqlite_file() -> Path | None:
    return Path(connection.settings_dict["NAME"]).absolute() if connection.vendor == "sqlite" else None


@contextmanager
def in_use() -> Iterator[None]:
    """Brings the database up to date for a running site, and leaves SQLite's in one file when the site stops."""
    if not (file := sqlite_file()):
        _wait_for_postgresql()
        _upgrade()
        yield
        return
    with ExitStack() as running:
        with in_one_sentence(f"Sevens cannot use its database, {file}"):
            locks.lock(running.enter_context(_beside(file, "lock").open("a")), locks.LOCK_SH)
            with exclusively(settings.DATA_DIR):
                _upgrade()
            _beside(file, "used").touch()
        connection_created.connect(_note_the_thread)
        atexit.register(_fold_the_log_in, file)
        yield


@contextmanager
def while_stopped(file: Path) -> Iterator[None]:
    """Refuses while a site runs on that SQLite file, and keeps one from starting."""
    if not _beside(file, "lock").exists():  # No site has run on it, and its folder may be one that we cannot write.
        yield
        return
    with _beside(file, "lock").open("a") as lock:
        if not locks.lock(lock, locks.LOCK_EX | locks.LOCK_NB):
            sys.exit(f"The site is running on {file}: stop it first.")
        yield


def has_held_a_site(file: Path) -> bool:
    # Version 0.2.0 left no mark, but collected its static files once it had a database.
    was_served = file.parent == settings.DATA_DIR and Path(settings.STATIC_ROOT).exists()
    return was_served or _beside(file, "used").exists()


def refuse_if_newer(applied: set[tuple[str, str]], what: str) -> None:
    not_installed = applied - MigrationLoader(None).disk_migrations.keys()
    # A feature that has been taken out of the settings still has its files.
    if unknown := sorted(key for key in not_installed if not _is_a_features_migration(*key)):
        sys.exit(
            f"{what} was made by a newer version of Sevens: it has the migration {'.'.join(unknown[-1])}. "
            "Install that version again, or restore a backup from before it."
        )


def _is_a_features_migration(feature: str, name: str) -> bool:
    return (files("games.features") / feature / "migrations" / f"{name}.py").is_file()


def _beside(file: Path, purpose: str) -> Path:
    return file.with_name(f".{file.name}.{purpose}")


def _wait_for_postgresql() -> None:
    """Waits for PostgreSQL, which one of many processes may start before. The system checks have said why."""
    while settings.REDIS_URL:
        try:
            connection.ensure_connection()
            return
        except OperationalError:
            time.sleep(1)


def _upgrade() -> None:
    with in_one_sentence(f"Sevens cannot use its database, {connection.settings_dict['NAME']}"):
        executor = MigrationExecutor(connection)
    refuse_if_newer(set(executor.loader.applied_migrations), "This database")
    if executor.migration_plan(executor.loader.graph.leaf_nodes()):
        call_command("migrate", interactive=False, verbosity=0)


def _note_the_thread(connection: BaseDatabaseWrapper, **_: Any) -> None:
    _threads_by_connection[connection] = threading.current_thread()


def _fold_the_log_in(file: Path) -> None:
    """Closes every connection, so that SQLite moves its write-ahead log into the file and deletes it."""
    for thread in threading.enumerate():
        if isinstance(thread, Ticker):
            thread.stopping.set()
            thread.join(2)
    connection.close()
    for left_open, thread in list(_threads_by_connection.items()):
        if left_open.connection and not thread.is_alive():
            left_open.connection.close()
    try:
        with closing(sqlite3.connect(file)) as last:
            last.execute("PRAGMA wal_checkpoint(TRUNCATE)")  # This empties the log even if it is still open elsewhere.
    except sqlite3.Error as error:
        print(f"The latest changes are still in {file}-wal, so keep it with the database ({error}).", file=sys.stderr)
