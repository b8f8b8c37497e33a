"""Who may play: one of our bots, a weights file, or a user's own `module:callable`."""

import pkgutil
import sys
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from random import Random

from games.bots.arena.diagrams import label
from games.bots.arena.failures import BotFailed, described, must_part_with_a_card, position
from games.bots.arena.watchdog import LOADING_SECONDS, watching
from games.bots.levels import BOTS, Bot, bot_for
from games.rules import Card, Deck, FaceDown, Move, SeatView
from games.rules.cards import Declaration


@dataclass(frozen=True)
class OwnBot:
    name: str
    ask: Callable[[SeatView, Random], object]

    def choose(self, view: SeatView, rng: Random) -> Move:
        where = position(view)
        with watching(self.name, where):
            try:
                answer = self.ask(view.with_game_cards(), rng)
            except (Exception, SystemExit) as error:
                raise BotFailed(f"{self.name} raised {described(error)}.\n{where}") from error
        if isinstance(answer, Move) and answer in view.legal:
            return answer
        raise BotFailed(f"{self.name} {_did(answer, view.rules.deck)}, which is not {_wanted(view)}.\n{where}")


@cache
def entrant(name: str) -> Bot:
    """Returns the bot with this name, or raises `BotFailed`."""
    if name.lower().endswith(".npz"):
        # Imported here so that listing the commands does not load NumPy.
        from games.bots.network.trained import NotWeights, trained

        try:
            return trained(Path(name))
        except NotWeights as error:
            raise BotFailed(str(error)) from None
    if ":" not in name:
        if name.lower() not in BOTS:
            raise BotFailed(f"{name!r} is not a bot: choose from {', '.join(BOTS)}, or name a module:callable.")
        return bot_for(name)
    # An installed command, unlike `python`, does not look in the current folder.
    here = str(Path.cwd())
    if here not in sys.path:
        sys.path.insert(0, here)
    if ".py:" in name:
        raise BotFailed(f"Leave out the .py: {name.replace('.py:', ':')}.")
    with watching(name, "It was still being imported.", extra_seconds=LOADING_SECONDS):
        try:
            ask = pkgutil.resolve_name(name)
        except (Exception, SystemExit) as error:
            raise BotFailed(f"{name} cannot be imported: {described(error)}.") from error
    if not callable(ask):
        raise BotFailed(f"{name} is not callable: it should be a function of (view, rng) that returns a card.")
    return OwnBot(name, ask)


def _wanted(view: SeatView) -> str:
    if must_part_with_a_card(view):
        return "one of view.legal"
    return "a card from view.playable" + (", or games.rules.PASS" if view.may_pass_by_choice else "")


def _did(answer: object, deck: Deck) -> str:
    if isinstance(answer, Card):
        return f"played the {label(answer, deck)}"
    if isinstance(answer, FaceDown):
        return f"returned {answer}"
    if isinstance(answer, Declaration):
        return f"returned {answer.name}"
    return f"returned {answer!r}, of type {type(answer).__name__}"
