import sys
from typing import Any

from django.conf import settings
from django.core.management import BaseCommand

from sevens_site.celery import app


class Command(BaseCommand):
    help = "Runs a Celery worker for bot turns and clocks. Any number may run."

    def handle(self, *args: Any, **options: Any) -> None:
        if not settings.REDIS_URL:
            sys.exit("A worker needs REDIS_URL; without one, `sevens serve` does the worker's job itself.")
        self.stdout.write("A Sevens worker is running (Ctrl-C stops it)")
        self.stdout.flush()
        app.worker_main(["--quiet", "worker", "--without-gossip", "--without-mingle", "--without-heartbeat"])
