"""The event loop for each system. It must be chosen before Daphne's server is imported."""

import asyncio
import select
import selectors
import sys
import time
from collections.abc import Collection
from importlib import import_module

MAX_SELECT = 512  # On Windows, one call takes no more sockets than this.
POLL_SECONDS = 0.005


class BatchingSelector(selectors.SelectSelector):
    """Takes any number of sockets, by asking about them a batch at a time."""

    def _select(
        self, readers: Collection[int], writers: Collection[int], _: object, timeout: float | None = None
    ) -> tuple[list[int], list[int], list[int]]:
        reading, writing = list(readers), list(writers)
        starts = range(0, max(len(reading), len(writing)), MAX_SELECT)
        readable: list[int] = []
        writable: list[int] = []
        for start in starts:
            some_readers, some_writers = reading[start : start + MAX_SELECT], writing[start : start + MAX_SELECT]
            # Windows reports a failed connection in the third list.
            found = select.select(some_readers, some_writers, some_writers, timeout if len(starts) == 1 else 0)
            readable += found[0]
            writable += found[1] + found[2]
        if len(starts) > 1 and not readable and not writable:
            time.sleep(POLL_SECONDS if timeout is None else min(timeout, POLL_SECONDS))
        return readable, writable, []


class BatchingPolicy(asyncio.DefaultEventLoopPolicy):
    def new_event_loop(self) -> asyncio.AbstractEventLoop:
        return asyncio.SelectorEventLoop(BatchingSelector())


def choose_event_loop() -> None:
    if sys.platform == "win32":
        import_module("daphne")  # It sets a policy of its own as it is imported.
        asyncio.set_event_loop_policy(BatchingPolicy())
    else:
        import uvloop

        asyncio.set_event_loop_policy(uvloop.EventLoopPolicy())
