"""The headline: tables of one person and three Hard bots, beside an earlier release, in one run."""

import argparse
import asyncio
import statistics
import time
from contextlib import ExitStack

from benchmarks.company import BotsTable, open_tables, p95, playing, spread
from harness.release import checked_out
from harness.site import CHECKOUT, serving

BUSY_TABLES, RUNS, SECONDS = 20, 9, 2
STEP, STEP_SECONDS, GOOD_MS = 50, 15, 250


async def turns_a_second(tables: list[BotsTable]) -> float:
    start = time.monotonic()
    async with playing(tables, pace=(0, 0)) as times:
        await asyncio.sleep(SECONDS)
    return len(times) / (time.monotonic() - start)


async def flat_out(urls: dict[str, str]) -> None:
    """Turn and turn about, because a shared machine's speed drifts."""
    tables = [await open_tables(url, BUSY_TABLES) for url in urls.values()]
    runs = [[await turns_a_second(each) for each in tables] for _ in range(RUNS + 1)][1:]
    rates = [statistics.median(each) for each in zip(*runs, strict=True)]
    print(*(f"{name}: {rate:.0f} turns a second" for name, rate in zip(urls, rates, strict=True)), sep="\n")
    print(f"That is {rates[-1] / rates[0]:.2f} times as many.", flush=True)


async def at_a_human_pace(name: str, url: str) -> None:
    """More and more tables, until they are slow."""
    tables: list[BotsTable] = []
    while True:
        tables += await open_tables(url, STEP)
        async with playing(tables) as times:
            await asyncio.sleep(STEP_SECONDS)
        print(f"{name}, {len(tables)} tables: {spread(times)}", flush=True)
        if p95(times) > GOOD_MS:
            return


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--beside", default="ed4ea12", metavar="COMMIT", help="it runs on the installed packages")
    parser.add_argument("--postgresql", action="store_true", help="with Redis, one web process and one worker")
    parser.add_argument("--quick", action="store_true", help="only the turns a second")
    options = parser.parse_args()
    with checked_out(options.beside) as earlier:
        commands = {options.beside: earlier, "this checkout": CHECKOUT}
        with ExitStack() as stack:
            urls = {name: stack.enter_context(serving(it, options.postgresql))[1].url for name, it in commands.items()}
            asyncio.run(flat_out(urls))
        for name, command in {} if options.quick else commands.items():
            with serving(command, options.postgresql) as (_, server):
                asyncio.run(at_a_human_pace(name, server.url))


if __name__ == "__main__":
    main()
