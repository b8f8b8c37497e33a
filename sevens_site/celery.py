"""The Celery apps. A worker for play also sweeps for matches that are due, so there is no beat process."""

from functools import cache, partial

from celery import Celery, bootsteps
from celery.worker import WorkController
from django.conf import settings

from infra.ticker import PERIODIC_JOBS, Ticker

PLAY, REVIEWS = "play", "reviews"
OUTGOING = "outgoing"  # For tasks that wait on another site, which must delay neither a move nor a review.
SENDERS = 2


class Sweeper(bootsteps.StartStopStep):
    def start(self, parent: WorkController) -> None:
        self.tickers = [Ticker(job, seconds) for job, seconds in PERIODIC_JOBS.items()]
        for ticker in self.tickers:
            ticker.start()

    def stop(self, parent: WorkController) -> None:
        for ticker in self.tickers:
            ticker.stopping.set()


@cache
def app_for(queue: str) -> Celery:
    """Gives the Celery app for a queue. Two workers in one process need an app each."""
    app = Celery("sevens", set_as_current=False)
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
