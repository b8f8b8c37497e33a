"""The pages that grow with a site, on a small site and a large one, on each database."""

import json
import statistics
import tempfile
import time
from pathlib import Path

from harness.services import postgres
from harness.site import Site
from harness.visitor import Visitor

SIZES = ((25, 100, 50, 50), (1000, 100_000, 5000, 10_000))
REQUESTS = 40


def measure(database: str, url: str) -> None:
    checkout = str(Path(__file__).parents[1])
    with tempfile.TemporaryDirectory() as folder, Site(Path(folder), DATABASE_URL=url, PYTHONPATH=checkout) as site:
        site.run("migrate").check_returncode()
        for open_tables, players, matches, results in SIZES:
            script = f"grow_to({open_tables}, {players}); give_a_past({matches}); fill_today({results}); report()"
            filled = site.run("shell", "--no-imports", "-c", f"from benchmarks.crowd import *; {script}")
            filled.check_returncode()
            found, server = json.loads(filled.stdout), site.serve()
            visitor = Visitor(server.url, found["session"])
            print(f"{database}: {open_tables:,} open tables, {players:,} players, one with {matches:,} matches,")
            print(f"  and {results:,} results today")
            for path, queries in found["queries"].items():
                times = [milliseconds(visitor, path) for _ in range(REQUESTS)]
                median, slow = statistics.median(times), statistics.quantiles(times, n=10)[-1]
                print(f"  {path:50} {median:3.0f} ms, p90 {slow:3.0f} ms, {queries} queries")
            server.stop()


def milliseconds(visitor: Visitor, path: str) -> float:
    start = time.perf_counter()
    visitor.get(path).raise_for_status()
    return 1000 * (time.perf_counter() - start)


def main() -> None:
    measure("SQLite", "")
    with postgres() as database:
        measure("PostgreSQL", database.url)


if __name__ == "__main__":
    main()
