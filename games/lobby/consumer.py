"""The lobby's socket. It says only that the list has changed, and never touches the database."""

import json
from typing import Any

from games.store.publishing import LOBBY_GROUP
from infra.realtime.closing import PingLimit
from infra.realtime.consumer import SiteConsumer

CHANGED = json.dumps({"type": "changed"})


class LobbyConsumer(SiteConsumer):
    async def connect(self) -> None:
        await self.accept()
        self.count_against(None)
        self.pings = PingLimit()
        await self.listen_to(LOBBY_GROUP)
        await self.send(CHANGED)  # It may have, since the page was drawn or while the socket was down.

    async def receive(self, text_data: str | None = None, bytes_data: bytes | None = None) -> None:
        self.pings.count()
        await self.send(json.dumps({"type": "pong"}))

    async def hear(self, news: dict[str, Any]) -> None:
        await self.send(CHANGED)
