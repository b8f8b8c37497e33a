"""Moves a second, beside boardgame.io: one server process each, on the same PostgreSQL, turn and turn about."""

import asyncio
import statistics
import subprocess
import time
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

import psutil
import psycopg

from benchmarks.players import PeerTable, Playable, SevensTable
from harness.services import free_port
from harness.site import Process, Site, on_its_own_services

PEER = Path(__file__).with_name("peer")
TABLES, SECONDS, RUNS = 20, 6, 3


class Run(NamedTuple):
    moves_a_second: float
    cpu_ms_a_move: float


async def saturate(tables: Sequence[Playable], server: Process, seconds: float = SECONDS) -> Run:
    """Each table keeps one move in flight."""

    async def play(table: Playable) -> int:
        moves = 0
        while time.perf_counter() - start < seconds:
            await table.move()
            moves += 1
        return moves

    process = psutil.Process(server.popen.pid)
    start, cpu = time.perf_counter(), sum(process.cpu_times()[:2])
    moves = sum(await asyncio.gather(*map(play, tables)))
    return Run(moves / (time.perf_counter() - start), 1000 * (sum(process.cpu_times()[:2]) - cpu) / moves)


def report(name: str, runs: list[Run]) -> float:
    rate, cpu = map(statistics.median, zip(*runs, strict=True))
    each = ", ".join(f"{run.moves_a_second:.0f}" for run in runs)
    print(f"{name:38} {rate:4.0f} moves/s ({each}), {cpu:.2f} ms of the server's CPU a move")
    return float(rate)


async def compare(site: Site, database: str) -> None:
    server, _, port = site.serve(), site.worker(), free_port()
    peer = site.start("node", str(PEER / "server.js"), str(port), database, NODE_ENV="production")
    peer.wait_for("is running")
    ours = [SevensTable(server.url, **seats) for seats in site.seed(f"[casual(matches=6) for _ in range({TABLES})]")]
    theirs = [PeerTable(f"http://127.0.0.1:{port}", str(number)) for number in range(TABLES)]
    tables: list[Playable] = [*ours, *theirs]
    for table in tables:
        await table.connect()
    await saturate(ours, server, 2)
    await saturate(theirs, peer, 2)
    await asyncio.to_thread(store_matches, database, 1_000)
    runs = [(await saturate(ours, server), await saturate(theirs, peer)) for _ in range(RUNS)]
    ratio = report("Sevens, 1,000 matches stored", [run for run, _ in runs])
    ratio /= report("boardgame.io", [run for _, run in runs])
    print(f"Sevens makes {ratio:.2f} times as many.")
    await asyncio.to_thread(store_matches, database, 9_000)
    report("Sevens, 10,000 matches stored", [await saturate(ours, server) for _ in range(RUNS)])


def store_matches(database: str, count: int) -> None:
    with psycopg.connect(database, autocommit=True, cursor_factory=psycopg.ClientCursor) as connection:
        connection.execute(Path(__file__).with_name("store_matches.sql").read_bytes(), {"count": count})
        connection.execute("VACUUM ANALYZE")
        connection.execute("CHECKPOINT")


def main() -> None:
    if not (PEER / "node_modules").is_dir():
        subprocess.run(["npm", "ci", "--silent"], cwd=PEER, check=True)
    with on_its_own_services() as (site, database, _):
        asyncio.run(compare(site, database.url))


if __name__ == "__main__":
    main()
