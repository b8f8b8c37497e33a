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
TABLES, SECONDS, RUNS = 20, 2, 15


class Run(NamedTuple):
    moves_a_second: float
    cpu_ms_a_move: float


class Entrant(NamedTuple):
    name: str
    tables: Sequence[Playable]
    servers: Sequence[Process]


async def saturate(tables: Sequence[Playable], servers: Sequence[Process], seconds: float = SECONDS) -> Run:
    """Each table keeps one move in flight."""

    async def play(table: Playable) -> int:
        moves = 0
        while time.perf_counter() - start < seconds:
            await table.move()
            moves += 1
        return moves

    def cpu_seconds() -> float:
        return sum(sum(psutil.Process(server.popen.pid).cpu_times()[:2]) for server in servers)

    start, cpu = time.perf_counter(), cpu_seconds()
    moves = sum(await asyncio.gather(*map(play, tables)))
    return Run(moves / (time.perf_counter() - start), 1000 * (cpu_seconds() - cpu) / moves)


def report(name: str, runs: Sequence[Run]) -> float:
    rates, costs = zip(*runs, strict=True)
    rate, spread = statistics.median(rates), f"{min(rates):.0f} to {max(rates):.0f}"
    print(f"{name:42} {rate:4.0f} moves/s ({spread}), {statistics.median(costs):.2f} ms of the server's CPU a move")
    return float(rate)


def sevens_on(site: Site, database: str, stored: int, processes: int) -> Entrant:
    """In a database of its own, so that several can take turns."""
    name = f"sevens_{stored}_{processes}"
    with psycopg.connect(database, autocommit=True) as connection:
        connection.execute(f"CREATE DATABASE {name}".encode())
    own = site.variables["DATABASE_URL"] = f"{database.rpartition('/')[0]}/{name}"
    site.run("migrate").check_returncode()
    seeded = site.seed(f"[casual(matches=6) for _ in range({TABLES})]")
    store_matches(own, stored)
    servers = [site.serve() for _ in range(processes)]
    tables = [SevensTable(*(server.url for server in servers), **seats) for seats in seeded]
    return Entrant(f"Sevens, {stored:,} matches stored, {processes} serving", tables, servers)


def peer_on(site: Site, database: str) -> Entrant:
    port = free_port()
    peer = site.start("node", str(PEER / "server.js"), str(port), database, NODE_ENV="production")
    peer.wait_for("is running")
    tables = [PeerTable(f"http://127.0.0.1:{port}", str(number)) for number in range(TABLES)]
    return Entrant("boardgame.io", tables, [peer])


async def compare(entrants: list[Entrant]) -> None:
    """Many short turns, because a shared machine's speed drifts."""
    for _, tables, servers in entrants:
        for table in tables:
            await table.connect()
        await saturate(tables, servers)
    turns = [[await saturate(tables, servers) for _, tables, servers in entrants] for _ in range(RUNS)]
    small, large, _, peer = map(report, [entrant.name for entrant in entrants], zip(*turns, strict=True))
    print(f"Sevens makes {small / peer:.2f} times as many, and {large / peer:.2f} with ten times the matches.")


def store_matches(database: str, count: int) -> None:
    with psycopg.connect(database, autocommit=True, cursor_factory=psycopg.ClientCursor) as connection:
        connection.execute(Path(__file__).with_name("store_matches.sql").read_bytes(), {"count": count})
        connection.execute("VACUUM ANALYZE")
        connection.execute("CHECKPOINT")


def main() -> None:
    if not (PEER / "node_modules").is_dir():
        subprocess.run(["npm", "ci", "--silent"], cwd=PEER, check=True)
    with on_its_own_services() as (site, database, _):
        ours = [sevens_on(site, database.url, *size) for size in ((1_000, 1), (10_000, 1), (1_000, 2))]
        asyncio.run(compare([*ours, peer_on(site, database.url)]))


if __name__ == "__main__":
    main()
