"""Sends news to sockets from any thread, in order, without waiting for it to arrive."""

import asyncio
import logging
from functools import cache
from queue import SimpleQueue
from threading import Thread
from typing import Any, NoReturn

from channels.layers import get_channel_layer
from django.conf import settings
from redis import Redis

# Where channels-redis listens for a group. Its own `group_send` would keep the sockets' loop busy for longer.
GROUP_PREFIX = "asgi__group__"

Outbox = SimpleQueue[tuple[str, bytes]]

logger = logging.getLogger(__name__)

_sockets_loop: asyncio.AbstractEventLoop | None = None


def use_running_loop() -> None:
    """The in-memory layer wakes a socket only when it is called on that socket's own loop."""
    global _sockets_loop
    _sockets_loop = asyncio.get_running_loop()


def broadcast(group: str, news: dict[str, Any]) -> None:
    layer: Any = get_channel_layer()
    news = news | {"group": group}
    if settings.REDIS_URL:
        _outbox().put((GROUP_PREFIX + group, layer.serialize(news)))
    elif _sockets_loop:
        asyncio.run_coroutine_threadsafe(layer.group_send(group, news), _sockets_loop)


@cache
def _outbox() -> Outbox:
    outbox = Outbox()
    Thread(target=_publish_for_ever, args=[outbox], name="broadcast", daemon=True).start()
    return outbox


def _publish_for_ever(outbox: Outbox) -> NoReturn:
    """All that is waiting goes together, so nothing piles up while Redis is frozen."""
    redis = Redis.from_url(settings.REDIS_URL, **settings.REDIS_TIMEOUTS)
    while True:
        batch = redis.pipeline(transaction=False)
        batch.publish(*outbox.get())
        for _ in range(outbox.qsize()):
            batch.publish(*outbox.get())
        try:
            batch.execute()
        except Exception as error:
            logger.warning("News did not reach the sockets, which will catch up at their next ping: %s", error)
