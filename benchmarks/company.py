"""One person and three Hard bots a table, with the clock running. It uses only the public interface,
and fetches no page."""

import asyncio
import json
import statistics
import time
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager
from random import Random

from benchmarks.players import Message, open_socket
from harness.visitor import Visitor, code_in

TABLES_A_GUEST = 10
# Seconds from being given a turn to taking it. The page spends the first two showing the bots' moves.
HUMAN_PACE = (2, 4)


class BotsTable:
    def __init__(self, host: Visitor) -> None:
        self.host = host

    async def open(self) -> None:
        def start() -> str:
            code = code_in(self.host.post("/tables/new/", False, level="hard", clock="60").headers["Location"])
            self.host.post(f"/tables/{code}/start/", False).raise_for_status()
            return code

        self.code, url = await asyncio.to_thread(start), self.host.url
        headers = {"Origin": url, "Cookie": f"sessionid={self.host.session_key}"}
        self.socket = await open_socket(f"{url}/ws/tables/{self.code}/", headers)
        self.view = await self.next_turn(after=-1)

    async def next_turn(self, after: int) -> Message:
        while True:
            view: Message = json.loads(await self.socket.recv())
            if view["type"] == "view" and view["version"] > after and (view["legal"] or view["phase"] != "playing"):
                return view

    async def send(self, **command: object) -> None:
        await self.socket.send(json.dumps(command))
        self.view = await self.next_turn(after=self.view["version"])

    async def turn(self) -> float:
        """Makes a move, and gives the milliseconds until the next turn, or the score."""
        while self.view["phase"] != "playing":
            if self.view["phase"] == "scored":
                await self.send(type="next", round=self.view["round"])
            else:
                await self.socket.close()
                await self.open()
        start = time.perf_counter()
        await self.send(type="move", move=self.view["legal"][0], version=self.view["version"])
        return 1000 * (time.perf_counter() - start)


async def open_tables(url: str, count: int) -> list[BotsTable]:
    hosts = [Visitor(url) for _ in range(0, count, TABLES_A_GUEST)]
    tables = [BotsTable(hosts[number // TABLES_A_GUEST]) for number in range(count)]
    for table in tables:
        await table.open()
    return tables


@asynccontextmanager
async def playing(tables: Sequence[BotsTable], pace: tuple[float, float] = HUMAN_PACE) -> AsyncIterator[list[float]]:
    """Gives the list that each turn's milliseconds go in. Turns that are in hand at the end are waited for."""
    rng, times, stopping = Random(len(tables)), list[float](), asyncio.Event()

    async def play(table: BotsTable) -> None:
        wait = rng.uniform(0, pace[1])
        while not stopping.is_set():
            try:
                await asyncio.wait_for(stopping.wait(), wait)
            except TimeoutError:
                times.append(await table.turn())
            wait = rng.uniform(*pace)

    everyone = asyncio.gather(*map(play, tables))
    try:
        yield times
    finally:
        stopping.set()
        await everyone


def p95(times: Sequence[float]) -> float:
    return statistics.quantiles(times, n=20, method="inclusive")[-1]


def spread(times: Sequence[float]) -> str:
    return f"p50 {statistics.median(times):.0f} ms, p95 {p95(times):.0f} ms, at most {max(times):.0f} ms"
