"""What one viewer's connection to a table does: commands in, messages out. It knows nothing of sockets."""

import asyncio
import logging
import time
from collections.abc import Awaitable, Callable, Iterator
from concurrent.futures import Future
from contextlib import contextmanager, suppress
from functools import partial
from typing import Any, Protocol, TypeVar
from weakref import WeakValueDictionary

from django.db import Error as DatabaseError
from django.utils import translation

from accounts.sign_ins import SignIn
from games import hooks, presence, seating, store
from games.features.table import actions, roll_call
from games.match.public import Summary
from games.match.terms import Phase, Phrase
from games.models import Match
from games.pages.labels import PHRASES
from games.protocol import commands
from games.protocol.messages import Hint, Message, Pong, Refusal, Said
from games.protocol.parsing import command_in, message_in
from games.protocol.views import joined, to_json
from games.rules import Move, Reason, Refused, Why
from games.rules.remarks import Remark
from games.scheduling.failures import log_failure
from games.scheduling.metrics import MOVE_SECONDS
from games.words.names import Called, name_of
from games.words.refusals import sentence_for
from games.words.remarks import explain, reason_for
from infra.realtime.closing import Close, CloseCode, PingLimit
from infra.signals import answers, gathered

# A sign-in that ends is announced. This is how long a viewer who only listens can outlive one that was not.
TRUSTED_SECONDS = 30
HINT_SECONDS = 20

T = TypeVar("T")
logger = logging.getLogger(__name__)

_locks = WeakValueDictionary[str, asyncio.Lock]()


class DatabaseRunner(Protocol):
    """Runs a job that uses the database, away from the event loop."""

    def __call__(self, job: Callable[[], T], /) -> Awaitable[T]: ...


class TableSession:
    def __init__(
        self, code: str, sign_in: SignIn | None, *, send: Callable[[str], Awaitable[None]], run: DatabaseRunner
    ) -> None:
        self.code, self.sign_in, self.send, self.run = code, sign_in, send, run
        self.player: int | None = sign_in.player.pk if sign_in else None
        self.version, self.phase, self.view = -1, "", ""  # The last view sent, as JSON.
        self.players: list[int | None] = []  # As `Summary.players_with_pages`.
        self.pings = PingLimit()
        # A table's commands take turns, so that one which is held up holds one thread and not all.
        self.lock = _locks.setdefault(code, asyncio.Lock())

    async def open(self) -> None:
        with closing_on_failure(self.code):
            greetings = await self.signed_in(self.arrive)
        await self.send(self.view)
        for message in greetings:
            await self.send(to_json(message))

    async def close(self) -> None:
        roll_call.open_here.pop((self.code, self.player), None)
        if self.player and self.player in self.players:
            await asyncio.to_thread(roll_call.note, self.code, self.player, roll_call.CLOSED)
        if self.player:
            await self.run(partial(presence.note_closed, self.player))

    async def receive(self, text: str | None) -> None:
        with closing_on_failure(self.code):
            try:
                message = message_in(text)
                command = command_in(message)
                await (self.obey(command) if command else self.offer_to_features(message))
            except Refused as refused:
                self.pings.count()
                with suppress(DatabaseError):
                    await self.signed_in(self.read_view)  # Even at the same version its clock has run on.
                await self.refuse(refused)
            except DatabaseError:
                logger.exception("Match %s failed in the database", self.code)
                self.pings.count()
                await self.refuse(Refused(Reason.UNAVAILABLE, Why.CANNOT_SAVE))

    async def offer_to_features(self, message: dict[str, Any]) -> None:
        offer = partial(answers, hooks.table_command, code=self.code, player_id=self.player, message=message)
        if not await self.signed_in(offer):
            raise Refused(Reason.MALFORMED, Why.UNKNOWN_TYPE)

    async def obey(self, command: commands.Command) -> None:
        code, player = self.code, self.player
        match command:
            case commands.Ping():
                self.pings.count()
                missed = await self.signed_in(self.catch_up)
                if missed:
                    await self.send(self.view)
                else:
                    await self.tell(Pong(type="pong", version=self.version))
            case commands.RollCall():
                self.pings.count()
                missed, offline = await self.signed_in(lambda: (self.catch_up(), self.call_the_roll()))
                if missed:
                    await self.send(self.view)
                await self.tell(Pong(type="pong", version=self.version, offline=offline))
            case commands.SetAutoplay(is_on):
                self.pings.count()
                async with self.lock:
                    is_new = await self.signed_in(lambda: actions.set_autoplay(code=code, player=player, is_on=is_on))
                if not is_new:
                    await self.signed_in(self.read_view)
                    await self.send(self.view)
            case commands.AskForHint(version):
                async with self.lock:
                    hint = await self.signed_in(lambda: actions.ask_for_hint(code=code, player=player, version=version))
                self.hinting = asyncio.create_task(self.give_hint(*hint, version))  # Play goes on meanwhile.
            case commands.Say(phrase):
                async with self.lock:
                    await self.signed_in(lambda: actions.say(code=code, player=player, phrase=phrase))
            case change:
                with MOVE_SECONDS.time():
                    async with self.lock:
                        await self.signed_in(lambda: actions.carry_out(code=code, player=player, command=change))

    async def hear(self, news: dict[str, Any]) -> None:
        """Acts on what was broadcast to the table, to the player or to everyone."""
        with closing_on_failure(self.code):
            match news["type"]:
                case "changed" if news["version"] > self.version:
                    if self.sign_in and time.monotonic() - self.checked_at > TRUSTED_SECONDS:
                        await self.run(self.require_sign_in)
                    self.version, self.phase, self.players = news["version"], news["phase"], news["players"]
                    self.view = joined(news["public"], news["own"].get(str(self.player), news["spectating"]))
                    await self.send(self.view)
                case "message" if "to" not in news or self.player in news["to"]:
                    await self.send(news["text"])
                case "said" if self.player not in news["not_to"]:
                    phrase = Phrase(news["phrase"])
                    await self.tell(Said(type="said", seat=news["seat"], phrase=phrase, text=str(PHRASES[phrase])))
                case "gone":
                    raise Match.DoesNotExist
                case "check_sign_in":
                    await self.run(self.require_sign_in)

    async def give_hint(self, thinking: Future[tuple[Move, Remark]], called: list[Called], version: int) -> None:
        try:
            card, remark = await asyncio.wait_for(asyncio.wrap_future(thinking), HINT_SECONDS)
            names = [name_of(each, translation) for each in called]
            reason = reason_for(card, remark, translation, names=names)
            text = explain(card, remark, translation, names=names)
        except Exception as error:
            log_failure(self.code, "judge", error)
            await self.refuse(Refused(Reason.UNAVAILABLE, Why.CANNOT_HINT))
        else:
            await self.tell(Hint(type="hint", version=version, card=str(card), reason=reason, text=text))

    async def refuse(self, refused: Refused) -> None:
        await self.tell(Refusal(type="refused", code=refused.reason, message=sentence_for(refused, translation)))
        await self.send(self.view)

    async def tell(self, message: Message) -> None:
        await self.send(to_json(message))

    async def signed_in(self, job: Callable[[], T]) -> T:
        """Runs the job, unless the sign-in has ended."""

        def checked() -> T:
            self.require_sign_in()
            return job()

        return await self.run(checked)

    # The rest use the database, so go through `run`.

    def require_sign_in(self) -> None:
        if self.sign_in and self.sign_in.has_ended():
            raise Close(CloseCode.SIGNED_OUT, "You have been signed out.")
        self.checked_at = time.monotonic()

    def arrive(self) -> list[object]:
        """Reads the first view, and returns the messages that follow it."""
        table = self.read_view()
        if self.sign_in and actions.follow_options(table=table, player=self.sign_in.player):
            self.read_view()
        roll_call.note(self.code, self.player, roll_call.OPENED)
        roll_call.open_here[self.code, self.player] = self
        self.keep_seat()
        self.note_online()
        return [*gathered(hooks.table_greeting, table=table, player_id=self.player), *answers(hooks.greeting)]

    def note_online(self) -> None:
        if self.player:
            presence.note_open(self.player)

    def call_the_roll(self) -> list[int]:
        roll_call.note(self.code, self.player, roll_call.CALLED)
        return roll_call.offline(self.code, self.players)

    def catch_up(self) -> bool:
        """Reads the view again if there is a newer one, and says whether there was."""
        missed = store.version_of(self.code) > self.version
        if missed:
            self.read_view()
        self.keep_seat()
        self.note_online()
        return missed

    def keep_seat(self) -> None:
        if self.player and self.phase == Phase.WAITING:
            seating.keep_seat(code=self.code, player=self.player)

    def read_view(self) -> Summary:
        table, view = store.look_at(self.code, self.player)
        self.players = table.players_with_pages
        self.version, self.phase, self.view = view["version"], view["phase"], to_json(view)
        return table


@contextmanager
def closing_on_failure(code: str) -> Iterator[None]:
    try:
        yield
    except Match.DoesNotExist:
        raise Close(CloseCode.NO_SUCH_TABLE, "There is no such table.") from None
    except DatabaseError:
        logger.exception("Match %s failed in the database", code)
        raise Close(CloseCode.UNAVAILABLE, "Nothing can be saved just now. Please try again in a moment.") from None
