"""Sends Celery tasks without waiting, because a frozen broker would keep the caller for seconds."""

import logging
from functools import cache
from queue import SimpleQueue
from threading import Thread

from celery import current_app

logger = logging.getLogger(__name__)


def send_task(name: str, subject: object, *, queue: str) -> None:
    _outbox().put((name, subject, queue))


@cache
def _outbox() -> SimpleQueue[tuple[str, object, str]]:
    outbox: SimpleQueue[tuple[str, object, str]] = SimpleQueue()

    def send_for_ever() -> None:
        for name, subject, queue in iter(outbox.get, None):
            try:
                current_app.send_task(name, [subject], queue=queue, ignore_result=True)
            except Exception as error:
                logger.warning("The task %s(%s) must wait, because the broker is away: %s", name, subject, error)

    Thread(target=send_for_ever, name="outbox", daemon=True).start()
    return outbox
