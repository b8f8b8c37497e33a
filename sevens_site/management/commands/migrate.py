"""Django's `migrate`, made all or nothing, and with a copy of an SQLite file first."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from django.conf import settings
from django.core.management.commands import migrate
from django.db import connection, transaction
from django.db.migrations.executor import MigrationExecutor
from django.db.migrations.state import ProjectState

from sevens_site.management import database, sqlite_files

COPIES_KEPT = 3


class Command(migrate.Command):
    stealth_options = ("has_a_copy",)

    def handle(self, *args: Any, **options: Any) -> None:
        if options["plan"] or options["check_unapplied"]:
            super().handle(*args, **options)
            return
        failure = f"Sevens cannot upgrade its database, {connection.settings_dict['NAME']}, and has left it as it was"
        with database.in_one_sentence(failure), one_upgrade_at_a_time():
            copy = self.prepare(MigrationExecutor(connection), options.get("has_a_copy", False))
            super().handle(*args, **options)
        if copy:
            remove_old_copies()
            self.stdout.write(f"The database has been upgraded. A copy from before that is in {copy}.")

    def prepare(self, executor: MigrationExecutor, has_a_copy: bool) -> Path | None:
        """Refuses a database that must not be migrated, and returns the copy of one that needs it."""
        applied, file = set(executor.loader.applied_migrations), database.sqlite_file()
        database.refuse_if_newer(applied, "This database")
        if not applied and file and database.has_held_a_site(file):
            sys.exit(
                f"{file} is empty, though a site has been there. Bring it back with `sevens restore FILE`, "
                "or start a new site in another folder."
            )
        if not applied or not executor.migration_plan(executor.loader.graph.leaf_nodes()):
            return None
        self.stdout.write("Upgrading the database…")
        self.stdout.flush()
        note_finished_migrations(executor)
        return keep_a_copy(file, len(applied)) if file and not has_a_copy else None

    def migration_progress_callback(self, action: str, migration: Any = None, fake: bool = False) -> None:
        if action == "apply_success" and connection.vendor == "postgresql":
            connection.check_constraints()  # It will not alter a table whose changed rows are yet to be checked.
        super().migration_progress_callback(action, migration, fake)


@contextmanager
def one_upgrade_at_a_time() -> Iterator[None]:
    """Runs the block in one transaction, after any other process's upgrade has ended."""
    try:
        # SQLite can alter a table only with its checks of foreign keys off, and cannot turn them off in a transaction.
        with connection.constraint_checks_disabled(), transaction.atomic(), connection.cursor() as cursor:
            if connection.vendor == "postgresql":  # On SQLite the transaction itself is the lock.
                cursor.execute("SET LOCAL lock_timeout = 0")
                cursor.execute("SELECT pg_advisory_xact_lock(hashtext('upgrade'))")
            yield
    finally:
        if connection.in_atomic_block:  # Django leaves a migration's block open when it fails to make an index.
            connection.connection.rollback()


def keep_a_copy(file: Path, migrations: int) -> Path:
    """Names the copy by how far the file has been migrated, so that another try replaces it."""
    copy: Path = settings.DATA_DIR / f"before-upgrade-{migrations}.sqlite3"
    sqlite_files.back_up(file, copy, settings.SECRET_KEY)
    return copy


def remove_old_copies() -> None:
    copies = sorted(settings.DATA_DIR.glob("before-upgrade-*.sqlite3"), key=lambda copy: copy.stat().st_mtime)
    for copy in copies[:-COPIES_KEPT]:
        copy.unlink()


def note_finished_migrations(executor: MigrationExecutor) -> None:
    """Records a migration whose columns are all there. Version 0.2.0 could be stopped before it noted one."""
    loader = executor.loader
    for migration, _ in executor.migration_plan(loader.graph.leaf_nodes()):
        key = migration.app_label, migration.name
        if all(parent.key in loader.applied_migrations for parent in loader.graph.node_map[key].parents):
            before, after = (columns_in(loader.project_state(key, at_end), key[0]) for at_end in (False, True))
            if before != after == stored_columns({table for table, _ in before | after}):
                executor.recorder.record_applied(*key)


def columns_in(state: ProjectState, app: str) -> set[tuple[str, str | None]]:
    models = [model for model in state.apps.get_models() if model._meta.app_label == app]
    return {(model._meta.db_table, field.column) for model in models for field in model._meta.local_concrete_fields}


def stored_columns(tables: set[str]) -> set[tuple[str, str | None]]:
    with connection.cursor() as cursor:
        return {
            (table, column.name)
            for table in tables.intersection(connection.introspection.table_names())
            for column in connection.introspection.get_table_description(cursor, table)
        }
