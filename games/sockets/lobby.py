"""The lobby's socket. It says only that the list has changed, and never touches the database."""

import json
from typing import Any

from games.broadcast import LOBBY_GROUP
from games.sockets.base import SiteConsumer

CHANGED = json.dumps({"type": "changed"})


class LobbyConsumer(SiteConsumer):
    async def connect(self) -> None:
        await self.accept()
        if await self.has_room_for(None):
            await self.listen_to(LOBBY_GROUP)
            # It may have changed since the page was drawn, or while the socket was down.
            await self.send(CHANGED)

    async def receive(self, text_data: str | None = None, bytes_data: bytes | None = None) -> None:
        if await self.is_patient():
            await self.send(json.dumps({"type": "pong"}))

    async def lobby_changed(self, news: dict[str, Any]) -> None:
        await self.send(CHANGED)
