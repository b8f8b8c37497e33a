"""Makes pages wait their turn, so that a crowd slows the pages and not the tables."""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import ExitStack
from typing import Any

Application = Callable[[Any, Any, Any], Awaitable[None]]


class ConcurrencyLimit:
    """Django gives each request a thread. All share one interpreter with the moves, so more at once gain nothing."""

    def __init__(self, application: Application, *, at_once: int, max_waiting: int, refusal: Application) -> None:
        self.application, self.refusal = application, refusal
        self.turns, self.max_waiting, self.waiting = asyncio.Semaphore(at_once), max_waiting, 0

    async def __call__(self, scope: Any, receive: Any, send: Any) -> None:
        if self.waiting >= self.max_waiting:
            return await self.refusal(scope, receive, send)
        self.waiting += 1
        try:
            await self.turns.acquire()
        finally:
            self.waiting -= 1
        with ExitStack() as turn:
            turn.callback(self.turns.release)

            async def send_in_ones_own_time(message: dict[str, Any]) -> None:
                turn.close()  # A long download must not keep its turn.
                await send(message)

            return await self.application(scope, receive, send_in_ones_own_time)
