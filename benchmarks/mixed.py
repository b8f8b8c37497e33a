"""An hour of pages, sockets, bots, clocks and reviews on the one-process site, to see whether anything piles up."""

import argparse
import asyncio
import time
from collections import Counter
from itertools import count
from random import Random

import psutil

from benchmarks.company import BotsTable, open_tables, playing, spread
from benchmarks.players import open_socket
from harness.site import CHECKOUT, serving
from harness.visitor import Visitor

TABLES, REPORT_MINUTES = 20, 10
PAGES = ("/", "/lobby/", "/leaderboard/", "/daily/", "/drills/", "/how-to-play/", "/me/")


async def browse(tables: list[BotsTable], done: Counter[str]) -> None:
    """Each second, a page and a spectator. Less often, a review and a table that is left to its clock."""
    rng, url = Random(0), tables[0].host.url
    for second in count():
        table = rng.choice(tables)
        paths = [rng.choice(PAGES), f"/tables/{table.code}/"][: 1 + (second % 5 == 0)]
        if second % 15 == 0 and table.view["scores"]:
            paths.append(f"/tables/{table.code}/rounds/{len(table.view['scores'])}/")
            done["reviews"] += 1
        for path in paths:
            (await asyncio.to_thread(table.host.get, path)).raise_for_status()
            done["pages"] += 1
        async with await open_socket(f"{url}/ws/tables/{table.code}/", {"Origin": url}) as socket:
            await socket.recv()
            done["sockets"] += 1
        if second % 30 == 0:
            await (left := BotsTable(Visitor(url))).open()
            left.socket.transport.abort()
            done["tables left to time out"] += 1
        await asyncio.sleep(1)


async def run(url: str, server: psutil.Process, minutes: int) -> None:
    tables, done, start = await open_tables(url, TABLES), Counter[str](), time.monotonic()
    browsing = asyncio.create_task(browse(tables, done))
    async with playing(tables) as times:
        for minute in range(REPORT_MINUTES, minutes + 1, REPORT_MINUTES):
            await asyncio.wait([browsing], timeout=start + 60 * minute - time.monotonic())
            if browsing.done():
                browsing.result()
            judges = sum(child.memory_info().rss for child in server.children())
            memory = f"{server.memory_info().rss / 1e6:.0f} MB, and {judges / 1e6:.0f} MB in the judge's processes"
            print(
                f"minute {minute}: {memory}; {server.num_threads()} threads; {server.num_fds()} open files", flush=True
            )
    browsing.cancel()
    print(*(f"{number:,} {what}" for what, number in done.items()), f"{len(times):,} turns: {spread(times)}", sep=", ")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--minutes", type=int, default=60)
    minutes = parser.parse_args().minutes
    with serving(CHECKOUT, on_postgresql=False) as (_, server):
        asyncio.run(run(server.url, psutil.Process(server.popen.pid), minutes))
        print(f"The site logged {len(server.output.splitlines()) - 1} lines.")


if __name__ == "__main__":
    main()
