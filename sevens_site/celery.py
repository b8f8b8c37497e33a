"""The Celery app. Its workers also sweep for matches that are due, so there is no beat process."""

import logging
from threading import Event, Thread

from celery import Celery, bootsteps
from celery.worker import WorkController
from django.db import close_old_connections
from django.utils.module_loading import import_string

SWEEP_SECONDS = 1

logger = logging.getLogger(__name__)


class Sweeper(bootsteps.StartStopStep):
    """Runs in a thread of its own, so neither a long queue nor a lost broker holds it up."""

    def start(self, parent: WorkController) -> None:
        self.stopping = Event()
        Thread(target=self.sweep_until_stopped, name="sweeper", daemon=True).start()

    def stop(self, parent: WorkController) -> None:
        self.stopping.set()

    def sweep_until_stopped(self) -> None:
        sweep = import_string("games.tasks.sweep")  # Models cannot be imported until Django is set up.
        while not self.stopping.wait(SWEEP_SECONDS):
            try:
                sweep()
            except Exception:
                logger.exception("The sweep failed")
            finally:
                close_old_connections()


app = Celery("sevens", include=["games.tasks"])
app.config_from_object("django.conf:settings", namespace="CELERY")
app.steps["worker"].add(Sweeper)
app.set_default()
