"""A real Celery worker in a thread of the web process, for a site with no Redis."""

from collections.abc import Iterator
from contextlib import contextmanager
from threading import Thread

from celery.worker import WorkController, state
from django.db import connections

from games import tasks
from sevens_site.celery import app


@contextmanager
def worker_running() -> Iterator[None]:
    # Celery takes any open connection for a forked parent's, and closes its socket behind the pool's back.
    connections.close_all()
    worker = WorkController(app=app, without_heartbeat=True, without_mingle=True, without_gossip=True)
    thread = Thread(target=worker.start, name="worker", daemon=True)
    thread.start()
    try:
        yield
    finally:
        vars(state).update(should_stop=0)  # The exit code, as Celery's own signal handler sets it.
        for _ in range(10):
            # An idle worker waits up to two seconds for a task before it looks at that, and again after.
            tasks.attend.delay("")
            thread.join(timeout=0.05)
