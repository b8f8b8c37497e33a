"""What all of the site's sockets share."""

import asyncio
import logging
from collections import Counter
from typing import Any

from channels.generic.websocket import AsyncWebsocketConsumer
from django.utils import translation
from prometheus_client import Gauge
from redis import RedisError

from infra.realtime.closing import Close, CloseCode
from infra.realtime.handshake import address_in, is_same_site, language_in
from infra.realtime.router import router

MAX_UNHANDLED_MESSAGES = 200
MAX_SOCKETS_PER_PLAYER = 20
MAX_SOCKETS_PER_ADDRESS = 500  # Of those with no player behind them.
OPEN_SOCKETS = Gauge("sevens_open_sockets", "Sockets open to this process")

logger = logging.getLogger(__name__)

_held: Counter[tuple[type, int | str]] = Counter()


class SiteConsumer(AsyncWebsocketConsumer):
    """A subclass has `connect`, `receive` and `hear`, any of which may raise `Close`, and may have `disconnect`."""

    closing = False
    holder: tuple[type, int | str] | None = None

    async def __call__(self, scope: Any, receive: Any, send: Any) -> None:
        """Handles the client's messages and the router's news, one at a time, in the order of their arrival."""
        self.scope, self.base_send = scope, send
        self.inbox = asyncio.Queue[dict[str, Any]]()
        self.listening: list[str] = []
        taking_in = asyncio.create_task(self.take_in(receive))
        try:
            with OPEN_SOCKETS.track_inprogress():
                while (message := await self.inbox.get())["type"] != "websocket.disconnect":
                    if not self.closing:
                        await self.dispatch(message)
            await self.disconnect(message.get("code", 0))
        except RedisError as error:
            logger.warning("A socket is closed because Redis is away: %s", error)
            await self.close(CloseCode.UNAVAILABLE, "The site cannot reach its storage.")
        finally:
            taking_in.cancel()
            if self.holder is not None:
                _held[self.holder] -= 1
                if not _held[self.holder]:
                    del _held[self.holder]
            await asyncio.gather(*(router.discard(group, self.inbox.put_nowait) for group in self.listening))

    async def take_in(self, receive: Any) -> None:
        """Moves the client's messages to the inbox, up to a limit. Daphne would queue a flood without end."""
        while True:
            message = await receive()
            if message["type"] != "websocket.receive" or self.inbox.qsize() < MAX_UNHANDLED_MESSAGES:
                self.inbox.put_nowait(message)
            elif not self.closing:
                await self.close(CloseCode.TOO_MANY, f"Over {MAX_UNHANDLED_MESSAGES} messages are waiting.")

    async def dispatch(self, message: dict[str, Any]) -> None:
        # Channels would hop to a thread before every message to tidy connections, which `in_thread` sees to.
        try:
            match message["type"]:
                case "websocket.connect" if is_same_site(self.scope["headers"]):
                    translation.activate(language_in(self.scope))  # For this socket's task alone.
                    await self.connect()
                case "websocket.connect":
                    await self.close()
                case "websocket.receive":
                    await self.receive(message.get("text"))
                case _:
                    await self.hear(message)
        except Close as close:
            await self.close(close.code, close.reason)

    async def listen_to(self, group: str) -> None:
        self.listening.append(group)
        await router.add(group, self.inbox.put_nowait)

    async def hear(self, news: dict[str, Any]) -> None:
        """Acts on what was broadcast to a group that this socket listens to."""

    def count_against(self, player: int | None) -> None:
        """Counts this socket among those of its kind that the player, or else the address, has open."""
        self.holder = type(self), player or address_in(self.scope)
        _held[self.holder] += 1
        most = MAX_SOCKETS_PER_PLAYER if player else MAX_SOCKETS_PER_ADDRESS
        if _held[self.holder] > most:
            raise Close(CloseCode.TOO_MANY, f"You have over {most} sockets open.")

    async def close(self, code: int | bool | None = None, reason: str | None = None) -> None:
        self.closing = True
        await super().close(code, reason)


class RefusingConsumer(SiteConsumer):
    async def connect(self) -> None:
        await self.close()
