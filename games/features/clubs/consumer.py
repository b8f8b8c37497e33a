"""The clubs' two sockets: one for a club's or a night's page, and one that a member has open on every page."""

import json
import time
from typing import Any

from django.db import Error as DatabaseError
from django.urls import reverse
from django.utils import translation
from django.utils.translation import ngettext

from accounts.languages import language_of
from accounts.models import User
from accounts.sign_ins import SignIn, player_group
from games.features.clubs.actions import note_seen
from games.features.clubs.calls import Calls, calls_for
from games.features.clubs.news import members_group, page_group
from games.match.public import Summary
from games.models import Club
from games.store.publishing import NOTICES
from games.words.language import listed
from games.words.names import name_of
from infra.realtime.changes import PONG, ChangesConsumer
from infra.realtime.closing import Close, CloseCode, PingLimit
from infra.realtime.consumer import SiteConsumer
from infra.realtime.database import in_thread

# How often a ping also looks again, since news can be lost and nothing announces that somebody has stepped out.
LOOK_SECONDS = 30


class PageConsumer(ChangesConsumer):
    def group(self) -> str:
        if not (code := self.scope["url_route"]["kwargs"]["code"]).isascii():
            raise Close(CloseCode.NO_SUCH_TABLE, "There is no such club or night.")
        return page_group(code)

    async def listen(self) -> None:
        await super().listen()
        await self.listen_to(NOTICES)

    async def hear(self, news: dict[str, Any]) -> None:
        await (self.send(json.dumps(news)) if news["type"] == "notice" else super().hear(news))


class MemberConsumer(SiteConsumer):
    sign_in: SignIn | None = None
    told = ""

    async def connect(self) -> None:
        await self.accept()
        self.pings = PingLimit()
        await self.look()

    async def receive(self, text_data: str | None = None, bytes_data: bytes | None = None) -> None:
        self.pings.count()
        await self.send(PONG)
        if time.monotonic() - self.looked_at > LOOK_SECONDS:
            await self.look()

    async def hear(self, news: dict[str, Any]) -> None:
        await self.look()

    async def look(self) -> None:
        self.looked_at = time.monotonic()
        try:
            player, calls = await in_thread(self.read)
        except DatabaseError:
            raise Close(CloseCode.UNAVAILABLE, "The site cannot reach its storage.") from None
        if self.holder is None:
            self.count_against(player.pk)
            translation.activate(language_of(player))
        if groups := {player_group(player.pk), *(members_group(club.pk) for club in calls.clubs)} - {*self.listening}:
            for group in groups:
                await self.listen_to(group)
            await self.look()  # In case news came before anyone was listening.
        elif (message := json.dumps(_message(calls))) != self.told:
            self.told = message
            await self.send(message)

    def read(self) -> tuple[User, Calls]:
        self.sign_in = self.sign_in or SignIn.behind(self.scope["cookies"])
        if not self.sign_in or self.sign_in.has_ended():
            raise Close(CloseCode.SIGNED_OUT, "You have been signed out.")
        note_seen(player=(player := self.sign_in.player).pk)
        return player, calls_for(player.pk)


def _message(calls: Calls) -> dict[str, object]:
    """`static/clubs/calls.js` reads it."""
    row, table = calls.table, None
    if row and row.night:
        # A page knows its night by number, because the link may have been replaced since the page was drawn.
        table = {"code": row.match.code, "night": reverse("night", args=[row.night.code]), "number": row.night.pk}
    return {
        "type": "calls",
        "entries": calls.entries,
        "table": table,
        "waiting": [
            {"code": room.code, "text": _who_waits(club, room), "action": reverse("club_play", args=[club.code])}
            for club, room in calls.waiting
        ],
    }


def _who_waits(club: Club, room: Summary) -> str:
    names = [name_of(seat.called, translation) for seat in room.present]
    sentence = ngettext(
        "%(names)s is waiting to play at %(club)s.", "%(names)s are waiting to play at %(club)s.", len(names)
    )
    return sentence % {"names": listed(names, translation), "club": club.name}
