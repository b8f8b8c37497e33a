"""Plays a line-up on the same deals from every seat, and works out each bot's share of the wins."""

import signal
from collections.abc import Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from math import sqrt
from multiprocessing import active_children, get_context
from statistics import fmean, variance
from typing import NamedTuple

from games.bots.arena.entrants import entrant
from games.bots.arena.matches import play_match
from games.bots.classic import SEATS
from games.rules import CLASSIC, places_of

Z_95 = 1.96


class Result(NamedTuple):
    """A bot's average, for one seat, over the four matches played on one run of deals."""

    wins: float
    penalty: float


class Standing(NamedTuple):
    wins: float
    low: float
    high: float
    penalty: float


def from_every_seat(line_up: Sequence[str], seed: str) -> dict[str, Result]:
    results: dict[str, list[Result]] = {name: [] for name in line_up}
    for shift in SEATS:
        seated = [*line_up[shift:], *line_up[:shift]]
        scores = [round_.penalties for round_ in play_match([entrant(name) for name in seated], seed)]
        totals = CLASSIC.totals(scores)
        places = places_of(totals)
        for name, total, place in zip(seated, totals, places, strict=True):
            results[name].append(Result((place == 1) / places.count(1), total / len(scores)))
    return {name: Result(*map(fmean, zip(*own, strict=True))) for name, own in results.items()}


def contest(line_up: Sequence[str], seeds: Sequence[str], jobs: int | None) -> Iterator[dict[str, Result]]:
    # Ctrl-C reaches every process; only the first need answer it.
    ignore_interrupts = partial(signal.signal, signal.SIGINT, signal.SIG_IGN)
    before = set(active_children())
    with ProcessPoolExecutor(jobs, get_context("spawn"), ignore_interrupts) as pool:
        try:
            yield from pool.map(partial(from_every_seat, line_up), seeds)
        except BaseException:
            # The pool would wait for its processes, and a bot in one of them may never return.
            for process in set(active_children()) - before:
                process.terminate()
            raise


def standing(results: Sequence[Result]) -> Standing:
    """With a Wilson interval. Matches on the same deals are not independent, so it counts what they are worth."""
    wins = [result.wins for result in results]
    share, spread = fmean(wins), variance(wins) if len(wins) > 1 else 0
    trials = len(wins) * (share * (1 - share) / spread if spread else 1)
    doubt = Z_95**2 / trials
    middle = (share + doubt / 2) / (1 + doubt)
    reach = sqrt(doubt * share * (1 - share) + doubt**2 / 4) / (1 + doubt)
    return Standing(share, max(middle - reach, 0), min(middle + reach, 1), fmean(result.penalty for result in results))
