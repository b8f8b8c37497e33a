"""Puts questions to the bot, in the process where it lives."""

from concurrent.futures import Executor
from random import Random

from games.bots.arena.entrants import entrant
from games.rules import Move, SeatView


def check(pool: Executor, bot: str) -> None:
    """Raises `BotFailed` if there is no such bot."""
    pool.submit(_load, bot).result()


def choose(pool: Executor, bot: str, view: SeatView) -> Move:
    return pool.submit(_choose, bot, view).result() if len(view.legal) > 1 else view.legal[0]


def _load(bot: str) -> None:
    entrant(bot)  # Not returned, since it may not pickle.


def _choose(bot: str, view: SeatView) -> Move:
    return entrant(bot).choose(view, Random())
