"""People at a table who, like browsers, ping, reconnect and try again."""

import asyncio
import json
from contextlib import suppress
from dataclasses import dataclass, field
from random import Random
from typing import Any

from requests import RequestException
from websockets.asyncio.client import ClientConnection, connect
from websockets.exceptions import WebSocketException

from harness.drill.logbook import Logbook
from harness.visitor import Visitor, code_in

PING_SECONDS, ANSWER_SECONDS, MAX_WAIT = 5, 7, 4


@dataclass
class Witness:
    """All that any client was shown, and how long people take to move."""

    urls: list[str]
    rng: Random
    thinking_seconds: float
    moves: set[tuple[str, int, int, str]] = field(default_factory=set)
    refusals: set[str] = field(default_factory=set)
    logbook: Logbook = field(default_factory=Logbook)


@dataclass
class Table:
    witness: Witness
    codes: list[str]
    sessions: list[str]
    versions: dict[str, int] = field(default_factory=dict)
    hurry_to: int = 0
    hurried: asyncio.Event = field(default_factory=asyncio.Event)
    is_done: bool = False

    @property
    def progress(self) -> int:
        return sum(self.versions.values())

    @property
    def is_hurrying(self) -> bool:
        return not self.is_done and self.progress < self.hurry_to

    def hurry(self, changes: int) -> None:
        self.hurry_to = self.progress + changes
        self.hurried.set()
        self.hurried.clear()

    async def think(self) -> None:
        if not self.is_hurrying:
            seconds = self.witness.thinking_seconds * self.witness.rng.uniform(0.5, 1)
            with suppress(TimeoutError):
                await asyncio.wait_for(self.hurried.wait(), seconds)

    async def play(self) -> None:
        for code in self.codes:
            await asyncio.gather(*(self.sit(code, session) for session in self.sessions))
        self.is_done = True

    async def sit(self, code: str, session: str) -> None:
        who, failures = "somebody", 0
        while True:
            try:
                async with await self.open(code, session) as socket:
                    view = await self.hear(code, socket, 2 * ANSWER_SECONDS)
                    who, failures = f"seat {view['you']}", 0
                    self.witness.logbook.note(f"{who} is connected to port {socket.remote_address[1]}", code)
                    return await self.play_on(code, socket, view)
            except (OSError, WebSocketException) as error:
                self.witness.logbook.note(f"{who} has no connection: {type(error).__name__}", code)
            await asyncio.sleep(min(0.5 * 2**failures, MAX_WAIT) * self.witness.rng.uniform(0.5, 1))
            failures = min(failures + 1, 10)

    async def open(self, code: str, session: str) -> ClientConnection:
        """Passes over a dead process, as a proxy does. Or bad luck could keep somebody out of a site that is up."""
        for url in self.witness.rng.sample(self.witness.urls, len(self.witness.urls)):
            address = f"{url.replace('http', 'ws', 1)}/ws/tables/{code}/"
            sent = {"Origin": url, "Cookie": f"sessionid={session}"}
            with suppress(ConnectionRefusedError):
                return await connect(address, additional_headers=sent, proxy=None, ping_interval=None, close_timeout=0)
        raise ConnectionRefusedError

    async def play_on(self, code: str, socket: ClientConnection, view: dict[str, Any]) -> None:
        def note(what: str) -> None:
            self.witness.logbook.note(f"seat {view['you']} {what}", code)

        answered = None
        while view["phase"] not in ("finished", "abandoned"):
            if answered != view["version"] and (command := _answer_to(view)):
                note(f"sees its turn at version {view['version']}")
                await self.think()
                await socket.send(json.dumps(command))
                note(f"sent {command.get('move', command['type'])}")
                answered = view["version"]
            try:
                message = await self.hear(code, socket, PING_SECONDS)
            except TimeoutError:
                await socket.send('{"type": "ping"}')
                message = await self.hear(code, socket, ANSWER_SECONDS)
            if message["type"] == "view":
                view = message
            elif message["type"] == "refused":
                note(f"was refused: {message['code']}")
                if message["code"] == "unavailable":
                    await asyncio.sleep(0.5)
                    answered = None

    async def hear(self, code: str, socket: ClientConnection, seconds: float) -> dict[str, Any]:
        message: dict[str, Any] = json.loads(await asyncio.wait_for(socket.recv(), seconds))
        if message["type"] == "view":
            self.versions[code] = max(self.versions.get(code, 0), message["version"])
            self.witness.moves.update((code, message["round"], *move) for move in enumerate(message["moves"]))
        elif message["type"] == "refused":
            self.witness.refusals.add(message["code"])
        return message


@dataclass(kw_only=True)
class Night(Table):
    """A club night of one table. Its organiser presses for the next game until it has started."""

    night: str
    games: int

    async def play(self) -> None:
        while len(self.codes) < self.games:
            if (code := await asyncio.to_thread(self.press)) and code not in self.codes:
                self.codes.append(code)
                await asyncio.gather(*(self.sit(code, session) for session in self.sessions))
            else:
                await asyncio.sleep(0.5)
        self.is_done = True

    def press(self) -> str | None:
        organiser = Visitor(self.witness.rng.choice(self.witness.urls), self.sessions[0])
        with suppress(RequestException, KeyError, ValueError):  # A page that failed gave no token, or no table.
            organiser.post(f"/nights/{self.night}/next/")
            return code_in(organiser.get(f"/nights/{self.night}/table/").url)
        return None


def _answer_to(view: dict[str, Any]) -> dict[str, Any] | None:
    if view["legal"]:
        return {"type": "move", "move": view["legal"][0], "version": view["version"]}
    if view["phase"] == "scored" and not view["seats"][view["you"]]["ready"]:
        return {"type": "next", "round": view["round"]}
    return None
