"""Sends Celery tasks without waiting, because a frozen broker would keep the caller for seconds."""

import logging
from functools import cache
from queue import SimpleQueue
from threading import Thread
from typing import NamedTuple

from celery import current_app

logger = logging.getLogger(__name__)


class Task(NamedTuple):
    name: str
    arguments: tuple[object, ...]
    queue: str
    expires: float | None


def send_task(name: str, *arguments: object, queue: str, expires: float | None = None) -> None:
    """Sends a task by its full name. One that `expires` is dropped if no worker begins it within so many seconds."""
    _outbox().put(Task(name, arguments, queue, expires))


@cache
def _outbox() -> SimpleQueue[Task]:
    outbox: SimpleQueue[Task] = SimpleQueue()

    def send_for_ever() -> None:
        for name, arguments, queue, expires in iter(outbox.get, None):
            try:
                current_app.send_task(name, arguments, queue=queue, expires=expires, ignore_result=True)
            except Exception as error:
                logger.warning("The task %s%s must wait, because the broker is away: %s", name, arguments, error)

    Thread(target=send_for_ever, name="outbox", daemon=True).start()
    return outbox
