"""Sends Celery tasks without waiting, because a frozen broker would keep the caller for seconds."""

import logging
from functools import cache
from queue import SimpleQueue
from threading import Thread

from celery import current_app

logger = logging.getLogger(__name__)

Letter = tuple[str, object, str, float | None]


def send_task(name: str, subject: object, *, queue: str, expires: float | None = None) -> None:
    """A task that `expires` is dropped if no worker has begun it within so many seconds."""
    _outbox().put((name, subject, queue, expires))


@cache
def _outbox() -> SimpleQueue[Letter]:
    outbox: SimpleQueue[Letter] = SimpleQueue()

    def send_for_ever() -> None:
        for name, subject, queue, expires in iter(outbox.get, None):
            try:
                current_app.send_task(name, [subject], queue=queue, expires=expires, ignore_result=True)
            except Exception as error:
                logger.warning("The task %s(%s) must wait, because the broker is away: %s", name, subject, error)

    Thread(target=send_for_ever, name="outbox", daemon=True).start()
    return outbox
