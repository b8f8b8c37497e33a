"""Who may enter the arena: a level, or a user's own `module:callable`."""

import pkgutil
import sys
import traceback
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from random import Random

from games.bots.levels import LEVELS, bot_for
from games.rules import Card, SeatView


class BotFailed(Exception):
    """Its message is for the bot's author."""


@dataclass(frozen=True)
class Entrant:
    name: str
    ask: Callable[[SeatView, Random], object]

    def choose(self, view: SeatView, rng: Random) -> Card:
        try:
            answer = self.ask(view, rng)
        except (Exception, SystemExit) as error:
            raise BotFailed(f"{self.name} raised {described(error)}.\n{position(view)}") from error
        if not isinstance(answer, Card) or answer not in view.playable:
            what = (
                f"played the {answer!r}"
                if isinstance(answer, Card)
                else f"returned {answer!r}, of type {type(answer).__name__}"
            )
            raise BotFailed(f"{self.name} {what}, which is not a card from view.playable.\n{position(view)}")
        return answer


@cache
def entrant(name: str) -> Entrant:
    if ":" not in name:
        if name.lower() not in LEVELS:
            raise BotFailed(f"{name!r} is not a bot: choose from {', '.join(LEVELS)}, or name a module:callable.")
        return Entrant(name, bot_for(name).choose)
    # An installed command, unlike `python`, does not look in the current folder.
    if (here := str(Path.cwd())) not in sys.path:
        sys.path.insert(0, here)
    if ".py:" in name:
        raise BotFailed(f"Leave out the .py: {name.replace('.py:', ':')}.")
    try:
        ask = pkgutil.resolve_name(name)
    except (Exception, SystemExit) as error:
        raise BotFailed(f"{name} cannot be imported: {described(error)}.") from error
    if not callable(ask):
        raise BotFailed(f"{name} is not callable: it should be a function of (view, rng) that returns a card.")
    return Entrant(name, ask)


def described(error: BaseException) -> str:
    """The error, and the last line in the current folder that led to it."""
    text = f"{type(error).__name__}: {error}".removesuffix(": ")
    for frame in reversed(traceback.extract_tb(error.__traceback__)[1:]):
        path = Path(frame.filename)
        if path.is_relative_to(Path.cwd()) and "site-packages" not in path.parts:
            return f"{text} ({path.name}, line {frame.lineno})"
    return text


def position(view: SeatView) -> str:
    facts = {"moves": view.moves, "hand": sorted(view.hand), "playable": view.playable, "totals": view.totals}
    lines = [f"  {name:<9}{' '.join(map(str, values))}" for name, values in facts.items()]
    return "\n".join([f"It sat in seat {view.seat}, and seat {view.leader} led.", *lines])
