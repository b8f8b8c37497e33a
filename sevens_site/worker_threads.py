"""Real Celery workers in threads of this process."""

import time
from collections.abc import Iterator
from contextlib import contextmanager
from threading import Thread

from django.conf import settings
from django.db import connections

from infra.realtime.workers import start_worker, stop_workers
from sevens_site.celery import PLAY, app_for


@contextmanager
def workers_running(*queues: str) -> Iterator[None]:
    """Runs a worker for each time that a queue is named, so that no review stands in front of a bot's turn."""
    # Celery takes any open connection for a forked parent's, and closes its socket behind the pool's back.
    connections.close_all()
    threads = [(queue, start_worker(app_for(queue), f"{queue}-{number}")) for number, queue in enumerate(queues)]
    try:
        yield
    finally:
        stop_workers()
        if not settings.REDIS_URL:
            _hurry(threads)


def _hurry(threads: list[tuple[str, Thread]]) -> None:
    """Wakes the workers with empty tasks. An idle one would take up to four seconds to see that it should stop."""
    deadline = time.monotonic() + 2  # A busy one is not waited for.
    for queue, thread in threads:
        while thread.is_alive() and time.monotonic() < deadline:
            app_for(PLAY).send_task("games.tasks.run_due", [""], queue=queue, ignore_result=True)
            thread.join(timeout=0.04)
