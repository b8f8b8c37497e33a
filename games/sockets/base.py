"""What all of the site's sockets share."""

from collections.abc import Callable
from enum import IntEnum
from typing import Any, ParamSpec, TypeVar

from channels.consumer import get_handler_name
from channels.db import DatabaseSyncToAsync
from channels.generic.websocket import AsyncWebsocketConsumer

from games import broadcast
from games.sockets.allowance import Allowance
from games.sockets.origin import is_same_site

P = ParamSpec("P")
T = TypeVar("T")


class Goodbye(IntEnum):
    """Close codes, after the HTTP statuses that they resemble."""

    SIGNED_OUT = 4401
    NO_SUCH_TABLE = 4404
    TOO_MANY_MESSAGES = 4429
    UNAVAILABLE = 4503


async def in_thread(function: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
    """By default all sockets share one database thread, where one table's lock would stall every table."""
    result: T = await DatabaseSyncToAsync(function, thread_sensitive=False)(*args, **kwargs)
    return result


class SiteConsumer(AsyncWebsocketConsumer):
    closing = False

    async def dispatch(self, message: dict[str, Any]) -> None:
        # Channels would hop to a thread before every message to tidy connections, which `in_thread` does already.
        if not self.closing or message["type"] == "websocket.disconnect":
            await getattr(self, get_handler_name(message))(message)

    async def websocket_connect(self, message: Any) -> None:
        if is_same_site(self.scope["headers"]):
            broadcast.use_running_loop()
            self.patience = Allowance(50, seconds=10)
            await self.connect()
        else:
            await self.close()

    async def listen_to(self, group: str) -> None:
        await self.channel_layer.group_add(group, self.channel_name)
        self.groups = [*(self.groups or ()), group]

    async def is_patient(self) -> bool:
        """Counts a ping or a refused message, and closes the socket on one too many."""
        if not self.patience.spend():
            await self.close(Goodbye.TOO_MANY_MESSAGES, "Over 50 pings or refused messages in ten seconds.")
        return not self.closing

    async def close(self, code: int | bool | None = None, reason: str | None = None) -> None:
        self.closing = True
        await super().close(code and int(code), reason)  # Daphne takes no subclass of int.


class NobodyHome(SiteConsumer):
    async def connect(self) -> None:
        await self.close()
