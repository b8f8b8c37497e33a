"""Signed-in players at real sockets, many to a process. They play their first legal move."""

import asyncio
import json
import time
from collections.abc import Sequence
from itertools import cycle
from typing import Any, Protocol

from websockets.asyncio.client import ClientConnection, connect

Message = dict[str, Any]
PING_SECONDS = 5


class Playable(Protocol):
    async def connect(self) -> None: ...

    async def move(self) -> float:
        """Makes one move, and returns the seconds until the last of the four had it."""


async def open_socket(url: str, headers: dict[str, str]) -> ClientConnection:
    address = url.replace("http", "ws", 1)
    return await connect(
        address, additional_headers=headers, proxy=None, compression=None, ping_interval=None, open_timeout=60
    )


class SevensTable:
    def __init__(self, *urls: str, codes: Sequence[str], sessions: Sequence[str]) -> None:
        """The four sit at the servers in turn, and go on to the next code when a match ends."""
        self.codes, self.seats = list(codes), list(zip(cycle(urls), sessions, strict=False))
        self.sockets: list[ClientConnection] = []
        self.views: list[Message] = []

    async def connect(self) -> None:
        self.sockets = await asyncio.gather(
            *(
                open_socket(f"{url}/ws/tables/{self.codes[0]}/", {"Origin": url, "Cookie": f"sessionid={session}"})
                for url, session in self.seats
            )
        )
        await self.hear(0)

    async def close(self) -> None:
        await asyncio.gather(*(socket.close() for socket in self.sockets))

    async def hear(self, version: int) -> None:
        self.views = []
        for socket in self.sockets:
            while (message := json.loads(await socket.recv()))["type"] != "view" or message["version"] < version:
                if message["type"] == "refused" and message["code"] != "stale":
                    raise RuntimeError(message["message"])
            self.views.append(message)

    async def move(self) -> float:
        while (view := self.views[0])["phase"] != "playing":
            await self.carry_on(view)
        turn, start = view["turn"], time.perf_counter()
        own = self.views[turn]
        await self.sockets[turn].send(json.dumps({"type": "move", "move": own["legal"][0], "version": own["version"]}))
        await self.hear(view["version"] + 1)
        return time.perf_counter() - start

    async def carry_on(self, view: Message) -> None:
        if view["phase"] == "scored":
            for socket in self.sockets:
                await socket.send(json.dumps({"type": "next", "round": view["round"]}))
            await self.hear(view["version"] + len(self.sockets))
        else:
            await self.close()
            self.codes.pop(0)
            await self.connect()


class PeerTable:
    """Speaks boardgame.io's socket.io protocol directly, as lean as the client above."""

    def __init__(self, url: str, name: str) -> None:
        self.url, self.name = url, name
        self.sockets: list[ClientConnection] = []
        self.states: list[Message] = []

    async def connect(self) -> None:
        for seat in range(4):
            self.sockets.append(socket := await open_socket(f"{self.url}/socket.io/?EIO=4&transport=websocket", {}))
            await socket.recv()
            await socket.send("40/sevens,")
            await socket.recv()
            await self.emit(seat, "sync", self.name, str(seat), None, 4)
            self.states.append((await self.hear(seat, "sync"))["state"])

    async def emit(self, seat: int, *event: object) -> None:
        await self.sockets[seat].send("42/sevens," + json.dumps(event))

    async def hear(self, seat: int, event: str) -> Message:
        while not (frame := str(await self.sockets[seat].recv())).startswith(f'42/sevens,["{event}"'):
            if frame == "2":
                await self.sockets[seat].send("3")
        body: Message = json.loads(frame.removeprefix("42/sevens,"))[2]
        return body

    async def move(self) -> float:
        turn, start = int(self.states[0]["ctx"]["currentPlayer"]), time.perf_counter()
        state = self.states[turn]
        payload = {"type": "play", "args": state["G"]["legal"][:1] or [-1], "playerID": str(turn)}
        await self.emit(
            turn, "update", {"type": "MAKE_MOVE", "payload": payload}, state["_stateID"], self.name, str(turn)
        )
        self.states = [await self.hear(seat, "update") for seat in range(4)]
        return time.perf_counter() - start


async def open_page_socket(url: str, session: str, *topics: str) -> ClientConnection:
    """Opens the personal socket that every page has, and follows these topics on it."""
    socket = await open_socket(f"{url}/ws/me/", {"Origin": url, "Cookie": f"sessionid={session}"})
    for topic in topics:
        await socket.send(json.dumps({"type": "follow", "topic": topic}))
    return socket


async def next_change(socket: ClientConnection) -> None:
    """Waits for news of a topic, pinging meanwhile as a page does."""
    while True:
        try:
            if json.loads(await asyncio.wait_for(socket.recv(), PING_SECONDS))["type"] == "changed":
                return
        except TimeoutError:
            await socket.send(json.dumps({"type": "ping"}))
