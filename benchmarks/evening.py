"""The headline: how many visitors a site holds when each asks for all that a browser does, beside another commit."""

import argparse
import asyncio
import statistics
from collections.abc import Callable
from functools import partial
from itertools import cycle, islice

import psutil

from benchmarks.recording import Recording, record
from benchmarks.visits import ROUNDS, Evening, Table
from harness.browser import thrifty_chromium
from harness.release import checked_out
from harness.site import CHECKOUT, Site, serving

GOOD_SECONDS = {"turn": 0.25, "result": 1, "page": 1, "report": 10}  # At p95.
TIMED_SECONDS = 45  # About a round.
STEP = 1.1
MOVES_IN_A_ROUND = 50
SEATED_AT_ONCE = 4

Recordings = tuple[Recording, Recording]  # Of somebody alone with bots, and of somebody in company.


async def seat(evening: Evening, visitors: int) -> list[Table]:
    """Puts each table somewhere in a round, and one in seven in its last round, as on a site long busy."""
    sizes = list(islice(cycle((2, 3, 4)), round(visitors / 5 / 3)))
    tables = [Table(evening, people) for people in sizes + [1] * (visitors - sum(sizes))]
    turns = asyncio.Semaphore(SEATED_AT_ONCE)

    async def prepare(number: int, table: Table) -> None:
        async with turns:
            await table.arrive(newcomers=0)
            await table.hurry_to(1 if number % ROUNDS else ROUNDS, evening.rng.randrange(MOVES_IN_A_ROUND))

    await asyncio.gather(*(prepare(*pair) for pair in enumerate(tables)))
    return tables


async def until_quiet(site: Site) -> None:
    """Waits for whatever grading the hurried rounds began."""

    def cpu_seconds() -> float:
        judges = [child for process in site.processes for child in process.children()]
        return sum(psutil.Process.cpu_times(each).user for each in judges)

    before = -1.0
    while (now := cpu_seconds()) - before > 0.1:
        before = now
        await asyncio.sleep(1)


async def play(site: Site, evening: Evening, visitors: int) -> None:
    tables = await seat(evening, visitors)
    await until_quiet(site)
    playing = asyncio.gather(*(table.play_for_ever() for table in tables))
    evening.is_timing = True
    await asyncio.wait([playing], timeout=TIMED_SECONDS)
    evening.is_timing = False
    # By then, whatever is still awaited has taken too long.
    await asyncio.wait([playing], timeout=max(GOOD_SECONDS.values()))
    if not playing.cancel():
        playing.result()
    await asyncio.gather(playing, *(table.leave() for table in tables), return_exceptions=True)


def holds(name: str, command: tuple[str, ...], on_postgresql: bool, seen: Recordings, visitors: int) -> bool:
    with serving(command, on_postgresql, SEVENS_PROXIES="1") as (site, server):
        asyncio.run(play(site, evening := Evening(server.url, *seen), visitors))
    p95 = {what: statistics.quantiles(evening.seconds[what], n=20, method="inclusive")[-1] for what in GOOD_SECONDS}
    figures = (f"{len(evening.seconds[what])} {what}s in {seconds:.2f} s" for what, seconds in p95.items())
    print(f"{name}, {visitors} visitors, p95: {', '.join(figures)}", flush=True)
    return all(p95[what] < seconds for what, seconds in GOOD_SECONDS.items())


def most_held(is_held: Callable[[int], bool], guess: int) -> int:
    if is_held(guess):
        while is_held(more := round(guess * STEP)):
            guess = more
        return guess
    while not is_held(guess := round(guess / STEP)):
        pass
    return guess


def recordings_of(command: tuple[str, ...]) -> Recordings:
    with serving(command, on_postgresql=False) as (_, server), thrifty_chromium() as browser:
        return record(browser, server.url, is_alone=True), record(browser, server.url, is_alone=False)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--beside", default="ed4ea12", metavar="COMMIT", help="it runs on the installed packages")
    parser.add_argument("--postgresql", action="store_true", help="with Redis, one web process and one worker")
    parser.add_argument("--guesses", type=int, nargs=2, default=(180, 220), help="where each search starts")
    options = parser.parse_args()
    with checked_out(options.beside) as other:
        commands = {options.beside: other, "this checkout": CHECKOUT}
        theirs, ours = (
            most_held(partial(holds, name, command, options.postgresql, recordings_of(command)), guess)
            for (name, command), guess in zip(commands.items(), options.guesses, strict=True)
        )
    print(f"{options.beside} holds {theirs} visitors and this checkout {ours}, which is {ours / theirs:.1f} times.")


if __name__ == "__main__":
    main()
