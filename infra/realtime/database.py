"""The threads in which sockets use the database.

Channels would use one thread for all, where one table's lock stalls every table, and would check a connection out of
the pool and back for every message. These few threads each keep theirs.
"""

import asyncio
import threading
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from typing import ParamSpec, TypeVar

from django.db import Error, OperationalError, connection

P = ParamSpec("P")
T = TypeVar("T")

THREADS = 4
# A connection that has lain idle for this long may have been lost in a restart.
IDLE_SECONDS = 1
# Once the database is found to be away, the work that queued up meanwhile is refused without waiting for it again.
AWAY_SECONDS = 0.5

_threads = ThreadPoolExecutor(THREADS, "socket")
_own = threading.local()
_away_until = 0.0


async def in_thread(function: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
    return await asyncio.get_running_loop().run_in_executor(_threads, _run, partial(function, *args, **kwargs))


def _run(job: Callable[[], T]) -> T:
    global _away_until
    now = time.monotonic()
    if now < _away_until:
        raise OperationalError("It was away a moment ago.")
    if now - getattr(_own, "used_at", now) > IDLE_SECONDS and not _is_connected():
        connection.close()
    _own.used_at = now
    try:
        return job()
    except Error:
        if not _is_connected():
            connection.close()
            _away_until = time.monotonic() + AWAY_SECONDS
        raise


def _is_connected() -> bool:
    return connection.connection is not None and connection.is_usable()
