"""What all of the site's sockets share."""

import asyncio
import logging
from collections import Counter
from enum import IntEnum
from typing import Any

from channels.consumer import get_handler_name
from channels.generic.websocket import AsyncWebsocketConsumer
from redis import RedisError

from games.metrics import OPEN_SOCKETS
from games.sockets.allowance import Allowance
from games.sockets.origin import address_in, is_same_site
from games.sockets.switchboard import switchboard

MOST_UNHANDLED_MESSAGES = 200
MOST_SOCKETS_A_PLAYER = 20
MOST_SOCKETS_AN_ADDRESS = 500  # Of those with no player behind them.

logger = logging.getLogger(__name__)

_held: Counter[int | str] = Counter()


class Goodbye(IntEnum):
    """Close codes, after the HTTP statuses that they resemble."""

    SIGNED_OUT = 4401
    NO_SUCH_TABLE = 4404
    TOO_MANY = 4429
    UNAVAILABLE = 4503


class SiteConsumer(AsyncWebsocketConsumer):
    closing = False
    holder: int | str | None = None

    async def __call__(self, scope: Any, receive: Any, send: Any) -> None:
        """Handles the client's messages and the switchboard's news, one at a time, in the order of their arrival."""
        self.scope, self.base_send = scope, send
        self.inbox = asyncio.Queue[dict[str, Any]]()
        self.listening: list[str] = []
        taking_in = asyncio.create_task(self.take_in(receive))
        try:
            with OPEN_SOCKETS.track_inprogress():
                while (message := await self.inbox.get())["type"] != "websocket.disconnect":
                    if not self.closing:
                        await self.dispatch(message)
        except RedisError as error:
            logger.warning("A socket is closed because Redis is away: %s", error)
            await self.close(Goodbye.UNAVAILABLE)
        finally:
            taking_in.cancel()
            if self.holder is not None:
                _held[self.holder] -= 1
                if not _held[self.holder]:
                    del _held[self.holder]
            await asyncio.gather(*(switchboard.discard(group, self.inbox.put_nowait) for group in self.listening))

    async def take_in(self, receive: Any) -> None:
        """Daphne would queue without end whatever a client sends faster than it can be handled."""
        while True:
            message = await receive()
            if message["type"] != "websocket.receive" or self.inbox.qsize() < MOST_UNHANDLED_MESSAGES:
                self.inbox.put_nowait(message)
            elif not self.closing:
                await self.close(Goodbye.TOO_MANY, f"Over {MOST_UNHANDLED_MESSAGES} messages are waiting.")

    async def dispatch(self, message: dict[str, Any]) -> None:
        # Channels would hop to a thread before every message to tidy connections, which `in_thread` sees to.
        await getattr(self, get_handler_name(message))(message)

    async def websocket_connect(self, message: Any) -> None:
        if is_same_site(self.scope["headers"]):
            self.patience = Allowance(50, seconds=10)
            await self.connect()
        else:
            await self.close()

    async def has_room_for(self, player_id: int | None) -> bool:
        """Counts this socket, and closes it if it is one too many."""
        self.holder = player_id or address_in(self.scope)
        _held[self.holder] += 1
        if _held[self.holder] > (most := MOST_SOCKETS_A_PLAYER if player_id else MOST_SOCKETS_AN_ADDRESS):
            await self.close(Goodbye.TOO_MANY, f"You have over {most} sockets open.")
        return not self.closing

    async def listen_to(self, group: str) -> None:
        self.listening.append(group)
        await switchboard.add(group, self.inbox.put_nowait)

    async def is_patient(self) -> bool:
        """Counts a ping or a refused message, and closes the socket on one too many."""
        if not self.patience.spend():
            await self.close(Goodbye.TOO_MANY, "Over 50 pings or refused messages in ten seconds.")
        return not self.closing

    async def close(self, code: int | bool | None = None, reason: str | None = None) -> None:
        self.closing = True
        await super().close(code, reason)


class NobodyHome(SiteConsumer):
    async def connect(self) -> None:
        await self.close()
