import sys
from argparse import ArgumentParser
from contextlib import suppress
from pathlib import Path
from typing import Any

from django.core.management import BaseCommand
from django.db import OperationalError, connection

from games.models import Happening
from games.operating.actions import note
from sevens_site.management.database import copy_to


class Command(BaseCommand):
    help = "Copies the SQLite database as it stands at one moment, even while the site runs."

    def add_arguments(self, parser: ArgumentParser) -> None:
        what = parser.add_mutually_exclusive_group(required=True)
        what.add_argument("file", type=Path, nargs="?", help="a new file")
        what.add_argument("--made", action="store_true", help="only tell the status page of one made in another way")

    def handle(self, *args: Any, file: Path | None, **options: Any) -> None:
        if not file:
            return note(Happening.Kind.BACKUP)
        if connection.vendor != "sqlite":
            sys.exit("This site is on PostgreSQL: back it up with pg_dump.")
        if not Path(connection.settings_dict["NAME"]).exists():
            sys.exit(f"There is no database at {connection.settings_dict['NAME']} to back up.")
        try:
            copy_to(file)
        except OSError as error:
            sys.exit(f"Sevens cannot make {file} ({error.strerror}).")
        with suppress(OperationalError):  # One that is yet to be upgraded has nowhere to note it.
            note(Happening.Kind.BACKUP)
        return self.stdout.write(f"Saved the database in {file}.")
