import sys
from argparse import ArgumentParser
from itertools import islice
from pathlib import Path
from typing import Any

from django.apps import apps
from django.contrib.contenttypes.models import ContentType
from django.core.management import BaseCommand, call_command
from django.core.management.color import no_style
from django.db import connection, connections, transaction
from django.db.migrations.recorder import MigrationRecorder

from accounts.models import User
from sevens_site.management import database, sqlite_files

OLD = "old"


class Command(BaseCommand):
    help = "Copies everything from a site's SQLite file into the empty database at DATABASE_URL."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", type=Path, help="sevens.sqlite3 from the data folder, or a backup")

    def handle(self, *args: Any, file: Path, **options: Any) -> None:
        if not file.is_file():
            sys.exit(f"There is no file {file}.")
        with database.in_one_sentence(f"Sevens cannot copy {file}"), database.while_stopped(file.absolute()):
            sqlite_files.require_unbroken_seal(file)
            self.move(file)

    def move(self, file: Path) -> None:
        call_command("migrate", interactive=False, verbosity=0)
        if User.objects.exists():
            sys.exit("The database at DATABASE_URL already has players, so nothing was copied.")
        old = {"default": {"ENGINE": "django.db.backends.sqlite3", "NAME": file}}
        connections.settings[OLD] = connections.configure_settings(old)["default"]
        applied = [set(MigrationRecorder(each).applied_migrations()) for each in (connection, connections[OLD])]
        if applied[0] != applied[1]:
            sys.exit(f"{file} is not from this version of Sevens: start this version on it once, first.")
        self.stdout.write(f"Copied {self.copy():,} rows.")

    def copy(self) -> int:
        models, count = apps.get_models(include_auto_created=True), 0
        with transaction.atomic(), transaction.atomic(OLD):
            ContentType.objects.all().delete()  # The file's own come with the ids that its permissions name.
            for model in models:
                rows = model._base_manager.using(OLD).iterator()
                while batch := list(islice(rows, 2000)):
                    count += len(model._base_manager.bulk_create(batch))
            for statement in connection.ops.sequence_reset_sql(no_style(), models):
                connection.cursor().execute(statement)
        return count
