"""A club night on the one-process site, with the whole room behind one address.

Each phone asks for what its browser would, apart from static files. Those who have finished go back to the night's
page, and then half of them watch another table. The organiser's page and a projector follow it all.
"""

import argparse
import asyncio
import json
import statistics
import tempfile
import time
from collections.abc import AsyncIterator, Coroutine
from concurrent.futures import ThreadPoolExecutor
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass, field
from pathlib import Path
from random import Random
from typing import Any
from urllib.parse import urlsplit

from websockets.asyncio.client import ClientConnection

from benchmarks.players import SevensTable, next_change, open_page_socket, open_socket
from harness.site import Site
from harness.visitor import Visitor, code_in

THINKING = (0.5, 2.5)  # Seconds.
rng = Random(0)


class Phone(Visitor):
    calls: ClientConnection

    async def fetch(self, path: str) -> str:
        """Gives the address that it ended at."""
        (response := await asyncio.to_thread(self.get, path)).raise_for_status()
        return response.url

    async def listen(self, path: str) -> ClientConnection:
        cookie = f"sessionid={self.session_key}"
        return await open_socket(self.url + path, {"Origin": self.url, "Cookie": cookie})

    async def arrive(self, night: str, name: str) -> None:
        await self.fetch(night)
        (await asyncio.to_thread(self.post, f"{night}join/", name=name)).raise_for_status()
        self.calls = await open_page_socket(self.url, self.session_key)

    async def go_to_table(self, night: str) -> str:
        while f"{night}table/" not in str(await self.calls.recv()):
            pass
        code = code_in(await self.fetch(f"{night}table/"))
        await self.reconnect()
        return code

    async def reconnect(self) -> None:
        """Each new page has a new socket."""
        await self.calls.close()
        self.calls = await open_page_socket(self.url, self.session_key)

    async def follow(self, night: str, part: str, anyway_seconds: float) -> None:
        """As `static/clubs/following.js` does."""
        async with await open_page_socket(self.url, self.session_key, f"clubs.{night.split('/')[2]}") as socket:
            changed = asyncio.Event()

            async def hear() -> None:
                while True:
                    await next_change(socket)
                    changed.set()

            async with running(hear()):
                while True:
                    with suppress(TimeoutError):
                        await asyncio.wait_for(changed.wait(), anyway_seconds)
                    changed.clear()
                    await asyncio.sleep(rng.uniform(1.05, 2.55))
                    await self.fetch(night + part)


@asynccontextmanager
async def running(*jobs: Coroutine[Any, Any, None]) -> AsyncIterator[list[asyncio.Task[None]]]:
    """Stops them, and any that were added to the list, on the way out. One that failed fails the run."""
    tasks = list(map(asyncio.create_task, jobs))
    try:
        yield tasks
    finally:
        for task in tasks:
            if not task.cancel():
                task.result()


@dataclass
class Game:
    night: str
    latencies: list[float]
    asides: list[asyncio.Task[None]]
    # By the code of a table that is still playing, the sockets of those who have just come to watch it.
    watchers: dict[str, list[ClientConnection]] = field(default_factory=dict)

    async def play(self, code: str, phones: list[Phone]) -> None:
        table = SevensTable(phones[0].url, codes=[code], sessions=[it.session_key for it in phones])
        await table.connect()
        table.sockets = [
            socket for _, socket in sorted(zip((view["you"] for view in table.views), table.sockets, strict=True))
        ]
        table.views.sort(key=lambda view: view["you"])
        self.watchers[code] = []
        while (view := table.views[0])["phase"] != "finished":
            await asyncio.sleep(rng.uniform(*THINKING))
            if view["phase"] == "scored":
                for socket in table.sockets[: len(phones)]:
                    await socket.send(json.dumps({"type": "next", "round": view["round"]}))
                await table.hear(view["version"] + len(phones))
            else:
                self.latencies.append(1000 * await table.move())
            if table.views[0]["phase"] != "playing":  # The result.
                await asyncio.gather(*(phone.fetch(f"/tables/{code}/") for phone in phones))
            table.sockets += self.watchers[code]
            self.watchers[code] = []
        del self.watchers[code]
        await table.close()
        self.asides += [asyncio.create_task(self.wait(phone)) for phone in phones]

    async def wait(self, phone: Phone) -> None:
        await asyncio.sleep(rng.uniform(1, 5))
        await phone.fetch(self.night)
        if self.watchers and rng.random() < 0.5:
            await phone.fetch(f"/tables/{(code := rng.choice(list(self.watchers)))}/")
            socket = await phone.listen(f"/ws/tables/{code}/")
            self.watchers.get(code, []).append(socket)
        else:
            await phone.follow(self.night, "live/", 15)


async def run_night(url: str, players: int, games: int, rounds: int) -> None:
    asyncio.get_running_loop().set_default_executor(ThreadPoolExecutor(players + 2))
    organiser, phones, latencies = Phone(url).sign_up("ana"), [Phone(url) for _ in range(players)], list[float]()
    club = urlsplit(organiser.post("/clubs/new/", name="The hall").url).path
    night = urlsplit(organiser.post(f"{club}nights/new/", games=str(games), rounds=str(rounds)).url).path
    async with running(organiser.follow(night, "", 4), Phone(url).follow(night, "live/", 4)):
        start = time.monotonic()
        await asyncio.gather(*(phone.arrive(night, f"player {number}") for number, phone in enumerate(phones)))
        print(f"{players} scanned the code at once, and had joined in {time.monotonic() - start:.1f} s")
        for number in range(1, games + 1):
            await asyncio.sleep(5)
            start = time.monotonic()
            pressed = await asyncio.to_thread(organiser.post, f"{night}next/")
            codes = await asyncio.gather(*(phone.go_to_table(night) for phone in phones))
            seating, all_there = pressed.history[0].elapsed.total_seconds(), time.monotonic() - start
            print(f"Game {number}: seated in {seating:.2f} s, and every phone had its table in {all_there:.1f} s")
            async with running() as asides:
                game = Game(night, latencies, asides)
                seated = {code: [it for it, own in zip(phones, codes, strict=True) if own == code] for code in codes}
                await asyncio.gather(*(game.play(code, at_it) for code, at_it in seated.items()))
            for phone in phones:
                await phone.reconnect()
    standings = organiser.get(f"{night}standings.json").json()["standings"]
    print(f"{sum(None not in each['games'] for each in standings)} players have a result in every game")
    cuts = statistics.quantiles(latencies, n=100)
    figures = f"p50 {cuts[49]:.0f} ms, p95 {cuts[94]:.0f} ms, p99 {cuts[98]:.0f} ms, at most {max(latencies):.0f} ms"
    print(f"From a move to all who see it, over {len(latencies):,} moves: {figures}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--players", type=int, default=120)
    parser.add_argument("--games", type=int, default=2)
    parser.add_argument("--rounds", type=int, default=2)
    with tempfile.TemporaryDirectory() as folder, Site(Path(folder)) as site:
        asyncio.run(run_night(site.serve().url, **vars(parser.parse_args())))


if __name__ == "__main__":
    main()
