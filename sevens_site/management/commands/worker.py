import sys
from argparse import ArgumentParser
from typing import Any

from django.conf import settings
from django.core.management import BaseCommand

from games.bots.thinking import GRADERS
from games.features.operating.actions import save_errors
from infra.ticker import Ticker
from sevens_site.celery import OUTGOING, REVIEWS, SENDERS, app
from sevens_site.management import database, metrics
from sevens_site.worker_threads import workers_running


class Command(BaseCommand):
    help = "Runs a Celery worker for bot turns, clocks, reviews and notifications. Any number may run."

    def add_arguments(self, parser: ArgumentParser) -> None:
        metrics.add_argument(parser)

    def handle(self, *args: Any, **options: Any) -> None:
        if not settings.REDIS_URL:
            sys.exit("A worker needs REDIS_URL; without one, `sevens serve` does the worker's job itself.")
        with database.in_use():
            self.work(options["metrics"])

    def work(self, metrics_address: str | None) -> None:
        Ticker(save_errors, 2).start()
        metrics.serve(metrics_address)
        self.stdout.write("A Sevens worker is running (Ctrl-C stops it)")
        self.stdout.flush()
        with workers_running(*[REVIEWS] * GRADERS, *[OUTGOING] * SENDERS):
            app.worker_main(["--quiet", "worker", "--without-gossip", "--without-mingle", "--without-heartbeat"])
