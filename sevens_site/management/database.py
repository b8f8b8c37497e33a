"""Copying the SQLite file, and checking that this version knows the database."""

import sqlite3
import sys
from contextlib import closing
from pathlib import Path

from django.conf import settings
from django.core.management import call_command
from django.db import connection
from django.db.migrations.executor import MigrationExecutor
from django.utils import timezone


def copy_to(file: Path) -> None:
    file.touch(mode=0o600, exist_ok=False)  # It holds every hand, and every password's hash.
    connection.ensure_connection()
    with closing(sqlite3.connect(file)) as copy:
        connection.connection.backup(copy)


def refuse_if_newer() -> None:
    loader = MigrationExecutor(connection).loader
    if unknown := sorted(loader.applied_migrations.keys() - loader.disk_migrations.keys()):
        sys.exit(
            f"This database was made by a newer version of Sevens: it has the migration {'.'.join(unknown[-1])}. "
            "Install that version again, or restore a backup from before it."
        )


def migrate_with_a_copy() -> Path | None:
    """Gives the copy, if there was a file that needed one."""
    executor, copy = MigrationExecutor(connection), None
    if not executor.migration_plan(executor.loader.graph.leaf_nodes()):
        return None
    if connection.vendor == "sqlite" and executor.loader.applied_migrations:
        copy_to(copy := settings.DATA_DIR / f"before-upgrade-{timezone.now():%Y-%m-%d-%H%M%S}.sqlite3")
    call_command("migrate", interactive=False, verbosity=0)
    return copy
