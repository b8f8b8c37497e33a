"""500 tables at a human pace on one web process: latency and memory, and then everyone reconnecting at once."""

import argparse
import asyncio
import gc
import resource
import statistics
import time
from random import Random

import psutil

from benchmarks.players import SevensTable
from harness.site import Site, on_its_own_services

SECONDS_A_MOVE = 4
REPORTS = 10


async def at_a_human_pace(table: SevensTable, offset: float, until: float, latencies: list[float]) -> None:
    """A browser pings only after five quiet seconds, so at this pace none does."""
    due = time.monotonic() + offset
    while due < until:
        await asyncio.sleep(due - time.monotonic())
        latencies.append(1000 * await table.move())
        due += SECONDS_A_MOVE


async def reconnect_and_move(table: SevensTable) -> None:
    await table.connect()
    await table.move()


def percentiles(latencies: list[float]) -> str:
    return f"p50 {statistics.median(latencies):.0f} ms, p99 {statistics.quantiles(latencies, n=100)[-1]:.0f} ms"


async def soak(site: Site, count: int, minutes: float) -> None:
    warm, *seeded = site.seed(f"[casual(matches=2) for _ in range({count + 1})]")
    server, _ = site.serve(), site.worker()
    process, rng = psutil.Process(server.popen.pid), Random(0)
    await reconnect_and_move(SevensTable(server.url, **warm))
    empty = process.memory_info().rss
    tables = [SevensTable(server.url, **seats) for seats in seeded]
    for table in tables:
        await table.connect()

    gc.freeze()  # Or this process's own pauses would be counted against the server.
    latencies, start = list[float](), time.monotonic()
    paces = [
        at_a_human_pace(table, rng.uniform(0, SECONDS_A_MOVE), start + 60 * minutes, latencies) for table in tables
    ]
    playing, reported = asyncio.gather(*paces), 0
    for _ in range(REPORTS):
        await asyncio.sleep(60 * minutes / REPORTS)
        memory, recent, reported = process.memory_info().rss, latencies[reported:], len(latencies)
        each = f"{memory / 1e6:.0f} MB, {(memory - empty) / (4000 * count):.0f} kB a socket"
        print(f"minute {(time.monotonic() - start) / 60:4.1f}: {percentiles(recent)}, {each}", flush=True)
    await playing
    print(f"{count} tables, {4 * count} sockets, {len(latencies):,} moves: {percentiles(latencies)}")

    server.stop()
    site.serve(server.port)
    start = time.monotonic()
    await asyncio.gather(*map(reconnect_and_move, tables))
    print(f"All reconnected at once to a new process, and had moved again, in {time.monotonic() - start:.1f} s")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tables", type=int, default=500)
    parser.add_argument("--minutes", type=float, default=20)
    options = parser.parse_args()
    _, most_files = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (min(most_files, 16384), most_files))
    with on_its_own_services() as (site, _, _):
        asyncio.run(soak(site, options.tables, options.minutes))


if __name__ == "__main__":
    main()
