"""Turns a second with only sockets open, at tables of one person and three Hard bots, beside another commit."""

import argparse
import asyncio
import statistics
import time
from contextlib import ExitStack

from benchmarks.company import BotsTable, open_tables, playing
from harness.release import checked_out
from harness.site import CHECKOUT, serving

BUSY_TABLES, RUNS, SECONDS = 20, 9, 2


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


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--beside", default="HEAD", metavar="COMMIT", help="it runs on the installed packages")
    parser.add_argument("--postgresql", action="store_true", help="with Redis, one web process and one worker")
    options = parser.parse_args()
    with checked_out(options.beside) as other, ExitStack() as stack:
        commands = {options.beside: other, "this checkout": CHECKOUT}
        urls = {name: stack.enter_context(serving(it, options.postgresql))[1].url for name, it in commands.items()}
        asyncio.run(flat_out(urls))


if __name__ == "__main__":
    main()
