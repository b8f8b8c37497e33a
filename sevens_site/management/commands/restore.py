import shutil
import sqlite3
import sys
import tempfile
from argparse import ArgumentParser
from contextlib import closing
from pathlib import Path
from typing import Any

from django.conf import settings
from django.core.management import BaseCommand, call_command
from django.db import connection
from django.utils import timezone

from sevens_site.management import database, pg_dumps, sqlite_files


class Command(BaseCommand):
    help = "Brings a stopped site back from a backup, keeps what that replaces, and upgrades it."
    requires_system_checks = []  # The database that they would open may be damaged.

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", type=Path, help="a file that `sevens backup` made")

    def handle(self, *args: Any, file: Path, **options: Any) -> None:
        if not (backup := file.expanduser().absolute()).is_file():
            sys.exit(f"There is no file {file}.")
        with database.in_one_sentence(f"Sevens cannot restore {file}, and has left the site as it was"):
            if target := database.sqlite_file():
                self.restore_sqlite(backup, target)
            else:
                restore_postgresql(backup)
        call_command("migrate", interactive=False, verbosity=0, has_a_copy=True, stdout=self.stdout)
        self.stdout.write(f"Restored the site from {file}.")

    def restore_sqlite(self, backup: Path, target: Path) -> None:
        key_file = settings.DATA_DIR / "secret_key"
        with database.while_stopped(target), sqlite_files.named_when_whole(target) as partial:
            sqlite_files.require_unbroken_seal(backup)
            sqlite_files.copy(backup, partial)
            database.refuse_if_newer(sqlite_files.migrations_in(partial), str(backup))
            key = sqlite_files.take_key(partial)
            if target.exists():
                self.stdout.write(f"What was there before is in {keep(target, key_file)}.")
                drop_logs(target)
            if key:
                with sqlite_files.named_when_whole(key_file) as new_key:
                    new_key.write_text(key)


def keep(target: Path, key_file: Path) -> Path:
    """Copies the files as they are, since a database that needs restoring may be one that SQLite cannot read."""
    prefix = f"before-restore-{timezone.now():%Y-%m-%d}-"
    folder = Path(tempfile.mkdtemp(prefix=prefix, dir=settings.DATA_DIR))
    try:
        for file in filter(Path.exists, [*sqlite_files.with_its_logs(target), key_file]):
            shutil.copy(file, folder)
    except OSError:
        shutil.rmtree(folder)
        raise
    return folder


def drop_logs(target: Path) -> None:
    """Clears the write-ahead log, which SQLite would otherwise play over the restored file."""
    try:
        with closing(sqlite3.connect(target, timeout=0)) as old:
            old.execute("PRAGMA journal_mode=DELETE")
    except sqlite3.DatabaseError as error:
        if error.sqlite_errorcode not in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB):
            raise
    for log in sqlite_files.with_its_logs(target)[1:]:
        log.unlink()


def restore_postgresql(backup: Path) -> None:
    if connection.introspection.table_names():
        sys.exit("The database at DATABASE_URL is not empty. Keep it, and restore into a new one.")
    with backup.open("rb") as start:
        if start.read(6) == b"SQLite":
            sys.exit(f"{backup} is from SQLite: move it to PostgreSQL with `sevens import_sqlite`.")
    if not (migrations := pg_dumps.migrations_in(backup)):
        sys.exit(f"There is no site in {backup}.")
    database.refuse_if_newer(migrations, str(backup))
    pg_dumps.load(backup)
