"""The Celery app. Its workers also sweep for matches that are due, so there is no beat process."""

from celery import Celery, bootsteps
from celery.worker import WorkController
from django.utils.module_loading import import_string

from sevens_site.ticker import Ticker


class Sweeper(bootsteps.StartStopStep):
    def start(self, parent: WorkController) -> None:
        # By name, because models cannot be imported until Django is set up.
        self.ticker = Ticker(import_string("games.tasks.sweep"))
        self.ticker.start()

    def stop(self, parent: WorkController) -> None:
        self.ticker.stopping.set()


app = Celery("sevens", include=["games.tasks"])
app.config_from_object("django.conf:settings", namespace="CELERY")
app.steps["worker"].add(Sweeper)
app.set_default()
