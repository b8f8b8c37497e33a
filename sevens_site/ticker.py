import logging
from collections.abc import Callable
from threading import Event, Thread

from django.db import close_old_connections

logger = logging.getLogger(__name__)


class Ticker(Thread):
    """Does a job once a second until told to stop, whatever else the process is busy with."""

    def __init__(self, job: Callable[[], None]) -> None:
        super().__init__(name=job.__name__, daemon=True)
        self.job = job
        self.stopping = Event()

    def run(self) -> None:
        failing = False
        while not self.stopping.is_set():
            try:
                self.job()
                failing = False
            except Exception:
                if not failing:  # Once an outage is enough.
                    logger.exception("The %s failed, and will be tried each second", self.name)
                failing = True
            close_old_connections()
            self.stopping.wait(1)
