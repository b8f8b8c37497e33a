"""Sends news to sockets from any thread, in order, without waiting for it to arrive."""

import asyncio
import logging
from collections.abc import Callable
from functools import cache
from queue import SimpleQueue
from threading import Thread
from typing import Any, NoReturn

from channels.layers import get_channel_layer
from django.conf import settings
from redis import Redis

Outbox = SimpleQueue[tuple[str, bytes]]

logger = logging.getLogger(__name__)

_deliver: Callable[[dict[str, Any]], object] | None = None


def deliver_to(listener: Callable[[dict[str, Any]], None]) -> None:
    """Has news go straight to a listener on the running loop, for a site that is one process.

    Channels' in-memory layer would copy each piece of news, and look through every group each time.
    """
    global _deliver
    loop = asyncio.get_running_loop()

    def deliver(news: dict[str, Any]) -> None:
        loop.call_soon_threadsafe(listener, news)

    _deliver = deliver


def broadcast(group: str, news: dict[str, Any]) -> None:
    news = news | {"group": group}
    if settings.REDIS_URL:
        layer: Any = get_channel_layer()
        prefix = settings.CHANNEL_LAYERS["default"]["CONFIG"]["prefix"]
        # This is where channels-redis listens. Its own `group_send` would keep the sockets' loop busy for longer.
        _outbox().put((f"{prefix}__group__{group}", layer.serialize(news)))
    elif _deliver:
        _deliver(news)


@cache
def _outbox() -> Outbox:
    outbox = Outbox()
    Thread(target=_publish_for_ever, args=[outbox], name="broadcast", daemon=True).start()
    return outbox


def _publish_for_ever(outbox: Outbox) -> NoReturn:
    """Publishes the outbox's news to Redis in batches, so that nothing piles up while Redis is frozen."""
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
