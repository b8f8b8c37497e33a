"""Sends news to sockets from any thread, without waiting for it to arrive."""

import asyncio
import logging
from concurrent.futures import Future
from functools import cache
from threading import Thread
from typing import Any

from channels.layers import get_channel_layer

logger = logging.getLogger(__name__)

_sockets_loop: asyncio.AbstractEventLoop | None = None


def use_running_loop() -> None:
    """The in-memory layer wakes a socket only when it is called on that socket's own loop."""
    global _sockets_loop
    _sockets_loop = asyncio.get_running_loop()


def broadcast(group: str, news: dict[str, Any]) -> None:
    if layer := get_channel_layer():
        sending = layer.group_send(group, news | {"group": group})
        asyncio.run_coroutine_threadsafe(sending, _sockets_loop or _own_loop()).add_done_callback(_report)


@cache
def _own_loop() -> asyncio.AbstractEventLoop:
    """The Redis layer keeps a connection for each loop, so a worker keeps one loop."""
    loop = asyncio.new_event_loop()
    Thread(target=loop.run_forever, name="broadcast", daemon=True).start()
    return loop


def _report(sending: Future[None]) -> None:
    if not sending.cancelled() and (error := sending.exception()):
        logger.warning("News did not reach the sockets, which will catch up at their next ping: %s", error)
