import sys
from argparse import ArgumentParser
from contextlib import suppress
from pathlib import Path
from typing import Any

from django.conf import settings
from django.core.management import BaseCommand
from django.db import DatabaseError

from games.features.operating.actions import note
from games.features.operating.models import StatusEvent
from sevens_site.management import database, pg_dumps, sqlite_files


class Command(BaseCommand):
    help = "Saves the whole site in one file, as it stands at one moment, even while it runs."
    requires_system_checks = []  # They would add their own account of a database that is away.

    def add_arguments(self, parser: ArgumentParser) -> None:
        what = parser.add_mutually_exclusive_group(required=True)
        what.add_argument("file", type=Path, nargs="?", help="a new file")
        what.add_argument("--made", action="store_true", help="only tell the status page of one made in another way")

    def handle(self, *args: Any, file: Path | None, **options: Any) -> None:
        if not file:
            with database.in_one_sentence("Sevens cannot note the backup"):
                return note(StatusEvent.Kind.BACKUP)
        with database.in_one_sentence(f"Sevens cannot make {file}"):
            back_up(file.expanduser())
        with suppress(DatabaseError):  # One that is yet to be upgraded has nowhere to note it.
            note(StatusEvent.Kind.BACKUP)
        return self.stdout.write(f"Saved the site in {file}.")


def back_up(file: Path) -> None:
    source = database.sqlite_file()
    if file.exists():
        sys.exit(f"{file} already exists: choose a new name.")
    if source and not source.exists():
        sys.exit(f"There is no database at {source} to back up.")
    if source:
        sqlite_files.back_up(source, file, settings.SECRET_KEY)
        return
    with sqlite_files.named_when_whole(file) as partial:
        pg_dumps.dump_to(partial)
        if not pg_dumps.migrations_in(partial):
            sys.exit("There is no site in the database at DATABASE_URL to back up.")
