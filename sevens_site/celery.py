"""The Celery apps. A worker for play also sweeps for matches that are due, so there is no beat process."""

from functools import cache, partial

from celery import Celery, bootsteps
from celery.worker import WorkController
from django.conf import settings
from django.utils.module_loading import import_string

from infra.ticker import Ticker

PLAY, REVIEWS = "play", "reviews"
TASKS = ["games.tasks", *(f"games.features.{feature}.tasks" for feature in ("daily", "drills", "reviews"))]


class Sweeper(bootsteps.StartStopStep):
    def start(self, parent: WorkController) -> None:
        # By name, because models cannot be imported until Django is set up.
        jobs = {
            "games.scheduling.scheduler.sweep": 1,
            "games.scheduling.scheduler.sweep_for_bots": 1,
            "games.features.ranked.actions.seat_those_due": 1,
            "games.features.moderation.actions.end_locks": 20,
            "games.features.operating.actions.forget_old_errors": 600,
            "games.features.profiles.actions.tidy_up": 600,
        }
        self.tickers = [Ticker(import_string(job), seconds) for job, seconds in jobs.items()]
        for ticker in self.tickers:
            ticker.start()

    def stop(self, parent: WorkController) -> None:
        for ticker in self.tickers:
            ticker.stopping.set()


@cache
def app_for(queue: str) -> Celery:
    """An app takes from one set of queues, so two workers in one process need an app each."""
    app = Celery("sevens", include=TASKS, set_as_current=False)
    # Copied, because Celery reads its settings dozens of times for each task, and is slow to find them in Django's.
    app.add_defaults(partial(_configuration, queue))
    return app


def _configuration(queue: str) -> dict[str, object]:
    own = {
        name.removeprefix("CELERY_").lower(): getattr(settings, name)
        for name in dir(settings)
        if name.startswith("CELERY_")
    }
    return own | {"task_default_queue": queue, "CELERY_DB_REUSE_MAX": own.pop("db_reuse_max", None)}


app = app_for(PLAY)
app.steps["worker"].add(Sweeper)
app.set_default()
