"""What the site costs with nobody connected, and whether it still meets a deadline and answers at once."""

import argparse
import statistics
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import partial
from pathlib import Path
from typing import NamedTuple

import psutil
import psycopg

from harness.services import eventually, free_port
from harness.site import Site, on_its_own_services
from harness.visitor import Visitor

# Of these, only the day-a-turn table has a clock. It comes first.
STORED = "[casual(2, clock=24 * 60 * 60), *(casual(people) for people in (1, 2, 3, 4) * 5)]"
SETTLING_SECONDS = 150  # After two minutes the unfinished tables note that somebody is stalling.
DUE_SECONDS = 20


class Use(NamedTuple):
    cpu_seconds: float
    wakes: int
    written: int


def use_of(process: psutil.Process) -> Use:
    """Linux counts each thread's context switches apart."""
    wakes = 0
    for thread in process.threads():
        with suppress(psutil.NoSuchProcess):
            wakes += psutil.Process(thread.id).num_ctx_switches().voluntary
    return Use(sum(process.cpu_times()[:2]), wakes, process.io_counters().write_bytes)


def uses_under(root: psutil.Process) -> dict[int, Use]:
    uses = {}
    for process in (root, *root.children(recursive=True)):
        with suppress(psutil.NoSuchProcess):
            uses[process.pid] = use_of(process)
    return uses


def measure(roots: dict[str, int], seconds: float) -> None:
    before = {name: uses_under(psutil.Process(pid)) for name, pid in roots.items()}
    time.sleep(seconds)
    for name, pid in roots.items():
        pairs = [(now, before[name].get(each, Use(0, 0, 0))) for each, now in uses_under(psutil.Process(pid)).items()]
        cpu, wakes, written = (sum(now[part] - then[part] for now, then in pairs) for part in range(len(Use._fields)))
        print(f"{name}: {cpu / seconds:.2%} of a core, {wakes / seconds:.0f} wakes a second, {written:,} bytes written")


def play_and_grade(visitor: Visitor) -> None:
    def is_graded(path: str) -> bool:
        return "cards were worth" in visitor.get(path).text

    with visitor.socket(code := visitor.play_now()) as table:
        rounds = table.play_match()["round"]
    for number in range(1, rounds + 1):
        eventually(partial(is_graded, f"/tables/{code}/rounds/{number}/"), pause=1)


def settle(site: Site) -> None:
    time.sleep(SETTLING_SECONDS)
    if url := site.variables.get("DATABASE_URL"):
        # PostgreSQL would otherwise spread what it has left to write over the next ten minutes.
        with psycopg.connect(url, autocommit=True) as connection:
            connection.execute("VACUUM ANALYZE")
            connection.execute("CHECKPOINT")
        time.sleep(SETTLING_SECONDS)


def answer_times(visitor: Visitor) -> list[float]:
    """Times each move of a round, until the three bots have answered it."""
    times = []
    with visitor.socket(visitor.play_now("easy")) as table:
        while table.until()["phase"] == "playing":
            time.sleep(0.2)
            start = time.monotonic()
            table.move()
            table.until()
            times.append(1000 * (time.monotonic() - start))
    return times


@contextmanager
def running(on_postgresql: bool) -> Iterator[tuple[Site, str, dict[str, int]]]:
    """Gives the site, its address and its processes. It has a public address, so that it also asks that."""
    url = f"http://127.0.0.1:{(port := free_port())}"
    if on_postgresql:
        with on_its_own_services(SEVENS_URL=url) as (site, database, redis):
            parts = {"Web": site.serve(port), "Worker": site.worker()}
            others = {"PostgreSQL": database.popen.pid, "Redis": redis.popen.pid}
            yield site, url, {name: part.popen.pid for name, part in parts.items()} | others
    else:
        with tempfile.TemporaryDirectory() as folder, Site(Path(folder), SEVENS_URL=url) as site:
            yield site, url, {"The site": site.serve(port).popen.pid}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--postgresql", action="store_true", help="a web process and a worker, with Redis")
    parser.add_argument("--seconds", type=float, default=60)
    options = parser.parse_args()
    with running(options.postgresql) as (site, url, roots):
        visitor = Visitor(url)
        visitor.get("/")
        slow = site.seed(STORED)[0]["codes"][0]
        play_and_grade(visitor)
        settle(site)
        measure(roots, options.seconds)
        late = site.seed(f"lateness_of_a_time_out({slow!r}, after={DUE_SECONDS})")
        print(f"With nobody connected, a day's turn timed out {late:.1f} s after its deadline")
        times = answer_times(visitor)
        print(f"Then the bots answered in {times[0]:.0f} ms, and {statistics.median(times):.0f} ms at the median")


if __name__ == "__main__":
    main()
