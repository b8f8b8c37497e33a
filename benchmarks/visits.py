"""Visitors who copy a recorded browser, at a person's pace."""

import asyncio
import re
import time
from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from ipaddress import IPv4Address
from random import Random
from typing import Any

import orjson
from aiohttp import ClientSession, ClientWebSocketResponse, CookieJar, TCPConnector

from benchmarks.company import HUMAN_PACE
from benchmarks.players import PING_SECONDS, Message
from benchmarks.recording import CODE, Moment, Recording
from harness.visitor import code_in

ROUNDS = 7  # Which is what a match to 100 averages.
NEWCOMERS, READERS = 1 / 4, 1 / 2  # The shares of visitors with an empty cache, and who open their report.
CONNECTIONS = 6  # A browser opens no more to one site.
UNFINISHED_REPORT = re.compile(r'id="report"[^>]*data-url="([^"]+)"\s+data-(topic|socket)="([^"]+)"')


@dataclass
class Evening:
    """What all the visitors share."""

    url: str
    alone: Recording
    in_company: Recording
    rng: Random = field(default_factory=lambda: Random(0))
    is_timing: bool = False
    seconds: dict[str, list[float]] = field(default_factory=lambda: defaultdict(list))

    @contextmanager
    def timing(self, what: str) -> Iterator[None]:
        """Counts even what is cut short, with the time that it had taken by then."""
        counts, start = self.is_timing, time.monotonic()
        try:
            yield
        finally:
            if counts:
                self.seconds[what].append(time.monotonic() - start)


class Socket:
    """Pings as a page does, and keeps the latest message of each type."""

    def __init__(self, connection: ClientWebSocketResponse[bool], ping: str) -> None:
        self.connection = connection
        self.latest: dict[str, Message] = {}
        self.has_news = asyncio.Event()
        self.tasks = [asyncio.create_task(self.listen()), asyncio.create_task(self.ping(ping))]

    async def listen(self) -> None:
        async for frame in self.connection:
            message = orjson.loads(frame.data)
            self.latest[message["type"]] = message
            self.has_news.set()

    async def ping(self, kind: str) -> None:
        while True:
            await asyncio.sleep(PING_SECONDS)
            await self.send(type=kind)

    async def send(self, **message: object) -> None:
        await self.connection.send_json(message)

    async def next(self, kind: str) -> Message:
        while kind not in self.latest:
            self.has_news.clear()
            await self.has_news.wait()
        return self.latest.pop(kind)

    async def close(self) -> None:
        for task in self.tasks:
            task.cancel()
        await self.connection.close()


class Browser:
    def __init__(self, evening: Evening, recording: Recording, *, is_newcomer: bool) -> None:
        self.evening, self.recording, self.is_newcomer = evening, recording, is_newcomer
        headers = {"Origin": evening.url, "X-Forwarded-For": str(IPv4Address(evening.rng.getrandbits(32)))}
        self.http = ClientSession(
            evening.url,
            headers=headers,
            cookie_jar=CookieJar(unsafe=True),
            connector=TCPConnector(limit=0),
            raise_for_status=True,
        )
        self.connections = asyncio.Semaphore(CONNECTIONS)
        self.code, self.cached = "", set[str]()
        self.sockets: dict[str, Socket] = {}

    async def get(self, path: str) -> bytes:
        async with self.connections, self.http.get(path.replace(CODE, self.code)) as response:
            return await response.read()

    async def post(self, path: str, **fields: Any) -> str:
        """Gives the address that it is sent on to."""
        fields["csrfmiddlewaretoken"] = next(it.value for it in self.http.cookie_jar if it.key == "csrftoken")
        with self.evening.timing("page"):
            async with self.http.post(path.replace(CODE, self.code), data=fields, allow_redirects=False) as response:
                return response.headers["Location"]

    async def copy(self, moment: Moment, what: str) -> None:
        files = set(moment.files) - self.cached if self.is_newcomer else set()
        self.cached |= files
        if moment.pages or moment.sockets:
            with self.evening.timing(what):
                await asyncio.gather(*map(self.get, moment.pages))
                await asyncio.gather(*map(self.get, files))
                await asyncio.gather(*map(self.connect, moment.sockets))

    async def open(self, moment: Moment) -> None:
        await self.hang_up()
        await self.copy(moment, "page")

    async def connect(self, path: str) -> Socket:
        connection = await self.http.ws_connect(path.replace(CODE, self.code))
        ping = self.recording.ping if path == f"/ws/tables/{CODE}/" else "ping"
        self.sockets[path] = Socket(connection, ping)
        return self.sockets[path]

    @property
    def table(self) -> Socket:
        return self.sockets[f"/ws/tables/{CODE}/"]

    async def read_the_report(self) -> None:
        """Fetches it again at each piece of news, as its page does, until it is whole."""
        with self.evening.timing("report"):
            await self.hang_up()
            page = await self.get(f"/tables/{CODE}/report/")
            await self.copy(self.recording.report, "page")
            news = None
            while waiting := UNFINISHED_REPORT.search(page.decode()):
                news = news or await self.follow(waiting[2], waiting[3])
                await news.next("changed")
                page = await self.get(waiting[1])

    async def follow(self, kind: str, name: str) -> Socket:
        if kind == "socket":
            return await self.connect(name)
        [personal] = self.sockets.values()
        await personal.send(type="follow", topic=name)
        return personal

    async def hang_up(self) -> None:
        sockets, self.sockets = self.sockets, {}
        await asyncio.gather(*(socket.close() for socket in sockets.values()))

    async def leave(self) -> None:
        await self.hang_up()
        await self.http.close()


class Table:
    """So many people, with Hard bots in the other seats. When their match ends, as many others take their place."""

    def __init__(self, evening: Evening, people: int) -> None:
        self.evening, self.people = evening, people
        self.browsers: list[Browser] = []
        self.views: list[Message] = []

    async def arrive(self, *, newcomers: float = NEWCOMERS) -> None:
        evening = self.evening
        recording = evening.in_company if self.people > 1 else evening.alone
        are_new = [evening.rng.random() < newcomers for _ in range(self.people)]
        host, *guests = self.browsers = [Browser(evening, recording, is_newcomer=each) for each in are_new]
        await asyncio.gather(*(each.open(recording.home) for each in self.browsers))
        code = code_in(await host.post("/tables/new/" if guests else "/play/", level="hard", rounds=ROUNDS, clock=0))
        for browser in self.browsers:
            browser.code = code
        for guest in guests:
            await guest.copy(Moment(pages=[f"/tables/{CODE}/"]), "page")
            await guest.post(f"/tables/{CODE}/join/")
        if guests:
            await host.post(f"/tables/{CODE}/start/")
        await asyncio.gather(*(each.open(recording.table) for each in self.browsers))
        self.views = [await each.table.next("view") for each in self.browsers]
        await self.until_a_person_is_awaited(after=-1)

    async def until_a_person_is_awaited(self, after: int) -> None:
        people = {view["you"] for view in self.views}
        for number, browser in enumerate(self.browsers):
            view = self.views[number]
            while view["version"] <= after or (view["phase"] == "playing" and view["turn"] not in people):
                view = await browser.table.next("view")
            self.views[number] = view

    async def step(self) -> None:
        """Makes the next move, or has everybody press Next round."""
        view = self.views[0]
        if view["phase"] == "scored":
            for browser in self.browsers:
                await browser.table.send(type="next", round=view["round"])
            await self.until_a_person_is_awaited(after=view["version"] + self.people - 1)
            await asyncio.gather(*(each.copy(each.recording.next_deal, "result") for each in self.browsers))
            return
        mover, own = next(pair for pair in zip(self.browsers, self.views, strict=True) if pair[1]["legal"])
        with self.evening.timing("turn"):
            await mover.table.send(type="move", move=self.evening.rng.choice(own["legal"]), version=own["version"])
            await self.until_a_person_is_awaited(after=view["version"])
        if (phase := self.views[0]["phase"]) != "playing":
            moment = mover.recording.result if phase == "scored" else mover.recording.end
            await asyncio.gather(*(each.copy(moment, "result") for each in self.browsers))

    async def hurry_to(self, round_number: int, moves: int) -> None:
        while (view := self.views[0])["phase"] != "finished" and (view["round"], len(view["moves"])) < (
            round_number,
            moves,
        ):
            await self.step()

    async def play_for_ever(self) -> None:
        rng = self.evening.rng
        await asyncio.sleep(rng.uniform(0, HUMAN_PACE[1]))
        while True:
            if self.views[0]["phase"] != "finished":
                await self.step()
            else:
                await asyncio.gather(*(each.read_the_report() for each in self.browsers if rng.random() < READERS))
                await self.leave()
                await self.arrive()
            await asyncio.sleep(rng.uniform(*HUMAN_PACE))

    async def leave(self) -> None:
        await asyncio.gather(*(browser.leave() for browser in self.browsers))
