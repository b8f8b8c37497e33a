import logging
from collections.abc import Callable
from threading import Event, Thread

from django.db import close_old_connections, connection

from infra.outages import SERVICE_IS_AWAY

logger = logging.getLogger(__name__)


Job = Callable[[], None]

PERIODIC_JOBS: dict[Job, float] = {}


def every(*, seconds: float) -> Callable[[Job], Job]:
    """Has each worker run the function over and over, in a thread of its own. Use it in an app's `tasks.py`."""

    def register(job: Job) -> Job:
        PERIODIC_JOBS[job] = seconds
        return job

    return register


class Ticker(Thread):
    """Does a job over and over until told to stop, whatever else the process is busy with."""

    def __init__(self, job: Job, seconds: float = 1, stopping: Event | None = None) -> None:
        super().__init__(name=job.__name__, daemon=True)
        self.job, self.seconds = job, seconds
        self.stopping = stopping or Event()

    def run(self) -> None:
        failing, pool = False, getattr(connection, "pool", None)
        while not self.stopping.is_set():
            try:
                self.job()
                failing = False
            except Exception as error:
                if not failing or isinstance(error, SERVICE_IS_AWAY):  # The log has a filter for outages.
                    logger.exception("The %s failed, and will be tried again", self.name)
                failing = True
                if pool:
                    # After a restart all its connections are dead, and it would find that out slowly, one by one.
                    pool.check()
            if pool or failing:  # SQLite's file is kept open.
                close_old_connections()
            self.stopping.wait(self.seconds)
