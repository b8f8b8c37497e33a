"""Sends Celery tasks without waiting, because a frozen broker would keep the caller for seconds."""

import logging
import sched
from contextlib import suppress
from functools import cache
from queue import Empty, SimpleQueue
from threading import Thread
from typing import NamedTuple

from celery import current_app

logger = logging.getLogger(__name__)


class Task(NamedTuple):
    name: str
    arguments: tuple[object, ...]
    queue: str
    expires: float | None
    delay: float


def send_task(name: str, *arguments: object, queue: str, expires: float | None = None, delay: float = 0) -> None:
    """Sends a task by its full name, after `delay` seconds.

    One that `expires` is dropped if no worker begins it within so many seconds.
    """
    _outbox().put(Task(name, arguments, queue, expires, delay))


@cache
def _outbox() -> SimpleQueue[Task]:
    outbox: SimpleQueue[Task] = SimpleQueue()

    def send_for_ever() -> None:
        # Celery's own `countdown` can be a second late in a worker that runs in a thread.
        waiting = sched.scheduler()
        while True:
            with suppress(Empty):
                task = outbox.get(timeout=waiting.run(blocking=False))
                waiting.enter(task.delay, 0, _send, (task,))

    Thread(target=send_for_ever, name="outbox", daemon=True).start()
    return outbox


def _send(task: Task) -> None:
    try:
        current_app.send_task(task.name, task.arguments, queue=task.queue, expires=task.expires, ignore_result=True)
    except Exception as error:
        logger.warning("The task %s%s must wait, because the broker is away: %s", task.name, task.arguments, error)
