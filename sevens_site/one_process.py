"""A real Celery worker in a thread of the web process, for a site with no Redis."""

from collections.abc import Iterator
from contextlib import contextmanager
from threading import Thread

from celery.worker import WorkController

from games import tasks
from sevens_site.celery import app


@contextmanager
def worker_running() -> Iterator[None]:
    worker = WorkController(app=app, without_heartbeat=True, without_mingle=True, without_gossip=True)
    thread = Thread(target=worker.start, name="worker", daemon=True)
    thread.start()
    try:
        yield
    finally:
        worker.stop()
        # An idle worker notices only every two seconds, or after a task.
        tasks.sweep.delay()
        thread.join(timeout=1)
