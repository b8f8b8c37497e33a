"""A socket that says only that a page has changed, and never touches the database."""

import json
from typing import Any

from infra.realtime.closing import PingLimit
from infra.realtime.consumer import SiteConsumer

CHANGED, PONG = json.dumps({"type": "changed"}), json.dumps({"type": "pong"})


class ChangesConsumer(SiteConsumer):
    def group(self) -> str:
        raise NotImplementedError

    async def listen(self) -> None:
        await self.listen_to(self.group())

    async def connect(self) -> None:
        await self.accept()
        self.count_against(None)
        self.pings = PingLimit()
        await self.listen()
        await self.send(CHANGED)  # It may have, since the page was drawn or while the socket was down.

    async def receive(self, text_data: str | None = None, bytes_data: bytes | None = None) -> None:
        self.pings.count()
        await self.send(PONG)

    async def hear(self, news: dict[str, Any]) -> None:
        await self.send(CHANGED)
