"""Runs the judge in a process of its own, where it cannot keep the interpreter from any table."""

import multiprocessing
import os
import signal
from collections.abc import Callable
from concurrent.futures import Future, ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from functools import cache
from random import Random
from threading import Lock, Thread
from typing import Any, TypeVar

from games.bots.classic import is_known
from games.bots.levels import bot_for
from games.bots.reasons import in_favour
from games.rules import Card, Move, Round, SeatView
from games.rules.remarks import Remark

T = TypeVar("T")

_starting = Lock()


def think(job: Callable[..., T], *arguments: object) -> Future[T]:
    with _starting:
        try:
            return _thinker().submit(job, *arguments)
        except BrokenProcessPool:
            _thinker.cache_clear()
            return _thinker().submit(job, *arguments)


@cache
def _thinker() -> ProcessPoolExecutor:
    # A fork would copy the server's sockets and the locks that its threads hold.
    return ProcessPoolExecutor(1, multiprocessing.get_context("spawn"), _stand_back)


def _stand_back() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if hasattr(os, "nice"):
        os.nice(10)
    Thread(target=_die_with_parent, daemon=True).start()


def _die_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(0)


# The jobs. Each imports the judge itself, so that only the other process loads it.


def hint(view: SeatView, rng: Random) -> tuple[Move, Remark]:
    """Some card must fit. In a game that the judge does not know, this is Hard's move, which may be a pass."""
    if not is_known(view.rules):
        move = bot_for("hard").choose(view, rng)
        return move, in_favour(move, next((other for other in view.legal if other != move), None), view)

    from games.bots.judge import judge

    best = judge(view, rng).options[0]
    return best.card, best.remark


def grade(view: SeatView, played: Card, rng: Random) -> list[dict[str, Any]]:
    """Every card that could have been played, best first."""
    from games.bots.judge import REVIEW_EFFORT, judge

    return [
        {
            "card": str(option.card),
            "cost": round(option.cost, 2),
            "margin": round(option.margin, 2),
            "mistake": option.is_mistake,
            "remark": option.remark.as_json(),
        }
        for option in judge(view, rng, REVIEW_EFFORT, played=played).options
    ]


def pars(dealt: Round, seat: int, totals: tuple[int, ...]) -> tuple[float, float]:
    """What good play averages with this hand, and with this whole deal."""
    from games.bots.judge import par
    from games.bots.judge.as_dealt import par_as_dealt

    return par(dealt.view(seat, totals), Random(0)), par_as_dealt(dealt, seat, totals, Random(0))
