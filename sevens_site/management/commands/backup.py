import sqlite3
import sys
from argparse import ArgumentParser
from contextlib import closing
from pathlib import Path
from typing import Any

from django.core.management import BaseCommand
from django.db import connection


class Command(BaseCommand):
    help = "Copies the SQLite database as it stands at one moment, even while the site runs."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", type=Path, help="a new file")

    def handle(self, *args: Any, file: Path, **options: Any) -> None:
        if connection.vendor != "sqlite":
            sys.exit("This site is on PostgreSQL: back it up with pg_dump.")
        if not Path(connection.settings_dict["NAME"]).exists():
            sys.exit(f"There is no database at {connection.settings_dict['NAME']} to back up.")
        try:
            file.touch(mode=0o600, exist_ok=False)  # It holds every hand, and every password's hash.
        except OSError as error:
            sys.exit(f"Sevens cannot make {file} ({error.strerror}).")
        connection.ensure_connection()
        with closing(sqlite3.connect(file)) as copy:
            connection.connection.backup(copy)
        self.stdout.write(f"Saved the database in {file}.")
