import sys
from argparse import ArgumentParser
from contextlib import suppress
from typing import Any

from django.conf import settings
from django.core.management import BaseCommand
from django.db import OperationalError

from games.bots.thinking import GRADERS
from games.operating.actions import save_errors
from infra.ticker import Ticker
from sevens_site.celery import REVIEWS, app
from sevens_site.management import database, metrics
from sevens_site.worker_threads import workers_running


class Command(BaseCommand):
    help = "Runs a Celery worker for bot turns, clocks and reviews. Any number may run."

    def add_arguments(self, parser: ArgumentParser) -> None:
        metrics.add_argument(parser)

    def handle(self, *args: Any, **options: Any) -> None:
        if not settings.REDIS_URL:
            sys.exit("A worker needs REDIS_URL; without one, `sevens serve` does the worker's job itself.")
        with suppress(OperationalError):  # It may start before PostgreSQL has.
            database.refuse_if_newer()
        Ticker(save_errors, 2).start()
        metrics.serve(options["metrics"])
        self.stdout.write("A Sevens worker is running (Ctrl-C stops it)")
        self.stdout.flush()
        with workers_running(*[REVIEWS] * GRADERS):
            app.worker_main(["--quiet", "worker", "--without-gossip", "--without-mingle", "--without-heartbeat"])
