"""The personal socket, which every page opens. It brings the visitor's calls, and news of the page's topics.

The page sends `{"type": "follow", "topic": …}` and `{"type": "ping"}`. It is sent `calls` with their `html`,
`changed` with a `topic`, `pong`, and whatever features tell everyone.
"""

import asyncio
import json
import re
import time
from collections.abc import Callable
from contextlib import suppress
from typing import Any, TypeVar

from django.db import Error as DatabaseError
from django.http import QueryDict
from django.template.loader import render_to_string
from django.utils import translation

from accounts.languages import language_of
from accounts.sign_ins import SignIn, player_group
from games import hooks, live, presence
from games.calls import calls_for
from infra.realtime.closing import Close, CloseCode, PingLimit
from infra.realtime.consumer import SiteConsumer
from infra.realtime.database import in_thread
from infra.signals import answers

TOPIC = re.compile(r"[\w.-]{1,80}", re.ASCII)
OWN_TOPIC = "me"
MAX_TOPICS = 20
CHECK_SECONDS = 30  # This often, features are told that the page is still open.
# News can be lost, and a call can run out, so they are also worked out again this often: with an urgent call on show,
# with any other, and with none.
URGENT_SECONDS, SHOWN_SECONDS, QUIET_SECONDS = 4, 30, 150

T = TypeVar("T")


class PersonalConsumer(SiteConsumer):
    sign_in: SignIn | None = None

    async def connect(self) -> None:
        await self.accept()
        self.page = QueryDict(self.scope["query_string"]).get("page", "")
        self.topics: set[str] = set()
        self.pings = PingLimit()
        self.calls_sent: str | None = None
        self.sign_in = await self.run(lambda: SignIn.behind(self.scope["cookies"]))
        player = self.sign_in.player if self.sign_in else None
        translation.activate(language_of(player))
        self.count_against(player.pk if player else None)
        # Listening comes before reading, so that no change can fall between the two.
        await self.listen_to(live.EVERYONE)
        if player:
            await self.listen_to(player_group(player.pk))
            await asyncio.to_thread(presence.note_open, player.pk)
        await self.check_in()
        await self.send_calls()
        for message in await self.run(lambda: answers(hooks.greeting)):
            await self.send(json.dumps(message))

    async def receive(self, text_data: str | None = None, bytes_data: bytes | None = None) -> None:
        self.pings.count()
        message = None
        with suppress(ValueError, RecursionError):
            message = json.loads(text_data or "")
        match message:
            case {"type": "ping"}:
                await self.send(json.dumps({"type": "pong"}))
                await self.keep_up()
            case {"type": "follow", "topic": str(topic)} if TOPIC.fullmatch(topic):
                await self.follow(topic)
            case _:
                raise Close(CloseCode.MALFORMED, "A message must be a ping, or follow a topic.")

    async def disconnect(self, code: int) -> None:
        if self.sign_in:
            await in_thread(presence.note_closed, self.sign_in.player.pk)

    async def hear(self, news: dict[str, Any]) -> None:
        match news["type"]:
            case "topic_changed":
                await self.send_changed(news["topic"])
            case "calls_changed":
                await self.send_calls()
            case "player_changed":
                await self.send_calls()
                await self.send_changed(OWN_TOPIC)
            case "message":
                await self.send(news["text"])
            case "check_sign_in":
                await self.run(lambda: None)

    async def follow(self, topic: str) -> None:
        if topic not in self.topics:
            if len(self.topics) >= MAX_TOPICS:
                raise Close(CloseCode.TOO_MANY, f"A page may follow at most {MAX_TOPICS} topics.")
            self.topics.add(topic)
            await self.listen_to(live.topic_group(topic))
            await self.note_page_open()
        if topic != OWN_TOPIC:  # Which so many pages follow that they ask only after the socket has been down.
            await self.send_changed(topic)  # It may have, since the page was drawn.

    async def keep_up(self) -> None:
        if self.sign_in:
            await asyncio.to_thread(presence.note_open, self.sign_in.player.pk)
        await self.note_page_open()
        if time.monotonic() - self.checked_at > CHECK_SECONDS:
            await self.check_in()
        if time.monotonic() > self.calls_due_at:
            before = self.calls_sent
            await self.send_calls()
            if self.calls_sent != before:
                await self.send_changed(OWN_TOPIC)

    async def note_page_open(self) -> None:
        sign_in, topics = self.sign_in, frozenset(self.topics - {OWN_TOPIC})
        if not (sign_in and topics):
            return
        if await self.run(lambda: answers(hooks.page_open, player=sign_in.player, topics=topics)):
            await self.send_calls()

    async def check_in(self) -> None:
        self.checked_at = time.monotonic()
        if sign_in := self.sign_in:
            await self.run(lambda: hooks.player_online.send(None, player=sign_in.player))

    async def send_calls(self) -> None:
        player_id = self.sign_in.player.pk if self.sign_in else None
        calls = await self.run(lambda: calls_for(player_id, self.page)) if player_id else []
        waits = (URGENT_SECONDS if call.is_urgent else SHOWN_SECONDS for call in calls)
        self.calls_due_at = time.monotonic() + min(waits, default=QUIET_SECONDS)
        html = render_to_string("site/calls.html", {"calls": calls, "page": self.page})
        if html != self.calls_sent:
            self.calls_sent = html
            await self.send(json.dumps({"type": "calls", "html": html}))

    async def send_changed(self, topic: str) -> None:
        if topic in self.topics:
            await self.send(json.dumps({"type": "changed", "topic": topic}))

    async def run(self, job: Callable[[], T]) -> T:
        """Runs a job that uses the database, in the page's language, unless the sign-in has ended."""
        language = translation.get_language()

        def checked() -> T:
            if self.sign_in and self.sign_in.has_ended():
                raise Close(CloseCode.SIGNED_OUT, "You have been signed out.")
            with translation.override(language):
                return job()

        try:
            return await in_thread(checked)
        except DatabaseError:
            raise Close(CloseCode.UNAVAILABLE, "The site cannot reach its storage.") from None
