"""Celery workers in threads, which Celery has no public way to run."""

from collections.abc import Iterator
from contextlib import contextmanager
from threading import Thread

from celery import Celery
from celery.worker import WorkController, state


def start_worker(app: Celery, name: str) -> Thread:
    # Celery has one event loop a process, which a worker in the main thread may need.
    worker = WorkController(
        app=app,
        hostname=f"{name}@sevens",
        use_eventloop=False,
        without_heartbeat=True,
        without_mingle=True,
        without_gossip=True,
    )
    thread = Thread(target=worker.start, name=name, daemon=True)
    thread.start()
    return thread


def stop_workers() -> None:
    vars(state).update(should_stop=0)  # The exit code, as Celery's own signal handler sets it.


@contextmanager
def unless_stopping() -> Iterator[None]:
    """Ends a task quietly if the process that it hands work to has been shut down because this one is stopping."""
    try:
        yield
    except RuntimeError:
        if state.should_stop is None:
            raise
