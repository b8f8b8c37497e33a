"""Runs the judge in processes of its own, where it cannot keep the interpreter from any table."""

import multiprocessing
import os
from collections.abc import Callable, Sequence
from concurrent.futures import Future, ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from functools import cache
from random import Random
from threading import Lock
from typing import Any, TypeVar

from games.bots.levels import bot_for
from games.bots.processes import follow_parent
from games.rules import Move, Round, SeatView
from games.rules.remarks import Remark

T = TypeVar("T")

GRADERS = min(os.cpu_count() or 1, 4)  # Each takes 70 MB, from when it is first needed.

_starting = Lock()


def think(job: Callable[..., T], *arguments: object) -> Future[T]:
    """Starts one of this module's jobs in another process."""
    is_awaited = job in (hint, choose)
    with _starting:
        try:
            return _pool(is_awaited).submit(job, *arguments)
        except BrokenProcessPool:
            _pool.cache_clear()
            return _pool(is_awaited).submit(job, *arguments)


@cache
def _pool(is_awaited: bool) -> ProcessPoolExecutor:
    """Returns the process for hints and bots' searches, or those for grading.

    Somebody at a table waits for the first kind, so its process outranks the graders.
    """
    count, niceness = (1, 2) if is_awaited else (GRADERS, 10)
    # A fork would copy the server's sockets and the locks that its threads hold.
    return ProcessPoolExecutor(count, multiprocessing.get_context("spawn"), _lower_priority, (niceness,))


def _lower_priority(niceness: int) -> None:
    follow_parent()
    if hasattr(os, "nice"):
        os.nice(niceness)


# The jobs. Each imports the judge only when it runs, so that only the other processes load it.


def choose(bot: str, view: SeatView, rng: Random) -> Move:
    return bot_for(bot).choose(view, rng)


def hint(view: SeatView, rng: Random) -> tuple[Move, Remark]:
    """Returns the best move, and the reason for it."""
    from games.bots.judge import judge

    best = judge(view, rng).options[0]
    return best.card, best.remark


def grade(choices: Sequence[tuple[SeatView, Move | None]], rng: Random) -> list[list[dict[str, Any]]]:
    """Grades every legal move at each view, best first, in the form that a review stores."""
    from games.bots.judge.judgement import REVIEW_EFFORT, judge_together

    return [
        [
            {
                "card": str(option.card),
                "cost": round(option.cost, 3),
                "margin": round(option.margin, 3),
                "chance": round(option.chance, 5),
                "own_points": round(option.own_points, 3),
                "mistake": option.is_mistake,
                "remark": option.remark.as_json(),
            }
            for option in judgement.options
        ]
        for judgement in judge_together(choices, rng, REVIEW_EFFORT)
    ]


def pars(rounds: Sequence[tuple[Round, tuple[int, ...]]], seat: int) -> list[tuple[float, float]]:
    """Returns the penalty that good play averages with the seat's hand, and with the whole deal, in each round."""
    from games.bots.judge.par import both_pars

    return both_pars(rounds, seat, Random(0))
