"""Joins a `TableSession` to a real socket."""

from typing import Any

from django.utils import translation

from accounts.languages import language_of
from accounts.sign_ins import SignIn, player_group
from games.features.table.session import TableSession, closing_on_failure
from games.live import EVERYONE
from games.store.publishing import table_group
from infra.realtime.consumer import SiteConsumer
from infra.realtime.database import in_thread


class TableConsumer(SiteConsumer):
    session: TableSession

    async def connect(self) -> None:
        code: str = self.scope["url_route"]["kwargs"]["code"]
        # A browser is told nothing of why a handshake fails, so even a table that has gone accepts first.
        await self.accept()
        cookies = {} if self.scope["query_string"] == b"spectator" else self.scope["cookies"]
        with closing_on_failure(code):
            sign_in = await in_thread(SignIn.behind, cookies)
        translation.activate(language_of(sign_in.player if sign_in else None))
        self.session = TableSession(code, sign_in, send=self.send, run=in_thread)
        player = self.session.player
        self.count_against(player)
        # Listening comes before reading, so that no change can fall between the two.
        if code.isascii():  # No other can be a table's, or a group's name.
            await self.listen_to(table_group(code))
        await self.listen_to(EVERYONE)
        if player:
            await self.listen_to(player_group(player))
        await self.session.open()

    async def receive(self, text_data: str | None = None, bytes_data: bytes | None = None) -> None:
        await self.session.receive(text_data)

    async def disconnect(self, code: int) -> None:
        if hasattr(self, "session"):  # A handshake that is refused makes none.
            await self.session.close()

    async def hear(self, news: dict[str, Any]) -> None:
        await self.session.hear(news)
