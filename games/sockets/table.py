"""The table's socket: commands in, views out."""

import asyncio
import json
import logging
import time
from concurrent.futures import BrokenExecutor, Future
from contextlib import suppress
from typing import Any
from weakref import WeakValueDictionary

from django.conf import settings
from django.db import Error as DatabaseTrouble
from django.db import InterfaceError, OperationalError

from accounts.models import User
from accounts.sign_ins import SignIn
from games.actions import kept
from games.actions.hints import ask_for_hint
from games.actions.tables import look_in
from games.broadcast import player_group, table_group
from games.metrics import MOVE_SECONDS
from games.models import Match, Phase
from games.queries.reading import read_table, version_of
from games.queries.view import SPECTATORS_PART, joined, view_for
from games.rules import Reason, Refused
from games.sockets import commands
from games.sockets.base import Goodbye, SiteConsumer
from games.sockets.database import in_thread

# A sign-in that ends is announced. This is how long a socket that only listens can outlive one that was not.
TRUSTED_SECONDS = 30
HINT_SECONDS = 20
SPECTATING = json.dumps(SPECTATORS_PART)
UNAVAILABLE = Refused(Reason.UNAVAILABLE, "Nothing can be saved just now. Please try again in a moment.")

logger = logging.getLogger(__name__)

_lines = WeakValueDictionary[str, asyncio.Lock]()


class SignedOut(Exception):
    pass


class TableConsumer(SiteConsumer):
    sign_in: SignIn | None = None
    player: User | None = None
    hinting: asyncio.Task[None] | None = None
    version = -1
    phase = ""
    view = ""

    async def dispatch(self, message: dict[str, Any]) -> None:
        try:
            await super().dispatch(message)
        except SignedOut:
            await self.close(Goodbye.SIGNED_OUT, "You have been signed out.")
        except Match.DoesNotExist:
            await self.close(Goodbye.NO_SUCH_TABLE, "There is no such table.")
        except DatabaseTrouble as trouble:
            self.report(trouble)
            await self.close(Goodbye.UNAVAILABLE, UNAVAILABLE.message)

    async def connect(self) -> None:
        self.code: str = self.scope["url_route"]["kwargs"]["code"]
        # A browser is told nothing of why a handshake fails, so even a table that has gone accepts first.
        await self.accept()
        if session_key := self.scope["cookies"].get(settings.SESSION_COOKIE_NAME):
            self.sign_in = await in_thread(SignIn.behind, session_key)
            self.player = self.sign_in.player if self.sign_in else None
        if not self.code.isascii():
            raise Match.DoesNotExist
        if not await self.has_room_for(self.player.pk if self.player else None):
            return
        # Listening comes before reading, so that no change can fall between the two.
        await self.listen_to(table_group(self.code))
        if self.player:
            await self.listen_to(player_group(self.player.pk))
        await in_thread(self.catch_up)
        await self.send(self.view)

    async def receive(self, text_data: str | None = None, bytes_data: bytes | None = None) -> None:
        try:
            message = commands.parse(text_data)
            if message["type"] == "ping":
                await self.answer_ping()
            elif message["type"] == "hint":
                await self.give_hint(commands.number(message, "version"))
            else:
                with MOVE_SECONDS.time():
                    async with self.line:
                        await in_thread(self.carry_out, commands.action_for(message))
        except Refused as refusal:
            await self.refuse(refusal)
        except DatabaseTrouble as trouble:
            self.report(trouble)
            await self.refuse(UNAVAILABLE)

    @property
    def line(self) -> asyncio.Lock:
        """A table's commands take turns, so that one which is held up holds one thread and not all."""
        return _lines.setdefault(self.code, asyncio.Lock())

    async def answer_ping(self) -> None:
        if await self.is_patient():
            missed = await in_thread(self.catch_up)
            await self.send(self.view if missed else json.dumps({"type": "pong", "version": self.version}))

    async def give_hint(self, version: int) -> None:
        await in_thread(self.require_sign_in)
        async with self.line:
            thinking = await in_thread(ask_for_hint, code=self.code, player=self.player, version=version)
        # In a task of its own, so that the socket goes on while the judge thinks.
        self.hinting = asyncio.create_task(self.send_hint(thinking, version))

    async def send_hint(self, thinking: Future[dict[str, str]], version: int) -> None:
        try:
            hint = await asyncio.wait_for(asyncio.wrap_future(thinking), HINT_SECONDS)
            await self.send(json.dumps({"type": "hint", "version": version, **hint}))
        except (BrokenExecutor, TimeoutError):
            await self.send_refusal(Refused(Reason.UNAVAILABLE, "There is no hint just now. Please ask again."))

    async def refuse(self, refusal: Refused) -> None:
        if not await self.is_patient():
            return
        if refusal is not UNAVAILABLE:
            with suppress(DatabaseTrouble):
                await in_thread(self.read_view)  # Even at the same version its clock has run on.
        await self.send_refusal(refusal)

    async def send_refusal(self, refusal: Refused) -> None:
        await self.send(json.dumps({"type": "refused", "code": refusal.reason, "message": refusal.message}))
        await self.send(self.view)

    def report(self, trouble: DatabaseTrouble) -> None:
        if isinstance(trouble, OperationalError | InterfaceError):
            logger.warning("Match %s cannot reach the database: %s", self.code, trouble)
        else:
            logger.error("Match %s failed in the database", self.code, exc_info=trouble)

    # News from the switchboard

    async def table_changed(self, news: dict[str, Any]) -> None:
        if news["version"] <= self.version:
            return
        if self.player and time.monotonic() - self.checked_at > TRUSTED_SECONDS:
            await in_thread(self.require_sign_in)
        self.version, self.phase = news["version"], news["phase"]
        self.view = joined(news["public"], news["own"].get(str(self.player and self.player.pk), SPECTATING))
        await self.send(self.view)

    async def table_heard(self, news: dict[str, Any]) -> None:
        await self.send(json.dumps(news["said"]))

    async def table_gone(self, news: dict[str, Any]) -> None:
        raise Match.DoesNotExist

    async def check_sign_in(self, news: dict[str, Any]) -> None:
        await in_thread(self.require_sign_in)

    # The database's side, run in a thread

    def carry_out(self, action: commands.Action) -> None:
        self.require_sign_in()
        action(code=self.code, player=self.player)

    def catch_up(self) -> bool:
        if missed := not self.view or version_of(self.code) > self.version:
            self.read_view()
        else:
            self.require_sign_in()
        if self.player and self.phase == Phase.WAITING:
            look_in(code=self.code, player=self.player)
        return missed

    def read_view(self) -> None:
        self.require_sign_in()
        view = view_for(table := read_table(self.code), self.player.pk if self.player else None)
        kept.keep(table)
        self.version, self.phase, self.view = view["version"], view["phase"], json.dumps(view)

    def require_sign_in(self) -> None:
        if self.sign_in and self.sign_in.has_ended():
            raise SignedOut
        self.checked_at = time.monotonic()
