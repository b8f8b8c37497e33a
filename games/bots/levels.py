"""Easy, Medium and Hard."""

from random import Random
from typing import Protocol

from games.rules import Card, SeatView, penalty


class Bot(Protocol):
    def choose(self, view: SeatView, rng: Random) -> Card:
        """Picks one of `view.playable`, which is never empty."""


class Easy:
    """Plays any card that fits."""

    def choose(self, view: SeatView, rng: Random) -> Card:
        return rng.choice(view.playable)


class Medium:
    """Opens the way for its own cards rather than for other people's."""

    def choose(self, view: SeatView, rng: Random) -> Card:
        def worth(card: Card) -> tuple[int, int]:
            return 2 * len(card.beyond & view.hand) - len(card.beyond - view.hand), card.points

        return max(view.playable, key=worth)


class Hard:
    """Weighs what its stranded cards would cost, and how many other people's cards stand in their way."""

    def choose(self, view: SeatView, rng: Random) -> Card:
        def worth(card: Card) -> float:
            mine, theirs = card.beyond & view.hand, card.beyond - view.hand
            waits = sum(held.points for held in mine for other in theirs if held in other.beyond)
            return waits + penalty(mine) / 2 + card.points / 2 - 2 * len(theirs)

        return max(view.playable, key=worth)


LEVELS: dict[str, Bot] = {"easy": Easy(), "medium": Medium(), "hard": Hard()}


def bot_for(level: str) -> Bot:
    try:
        return LEVELS[level.strip().lower()]
    except KeyError:
        raise ValueError(f"{level!r} is not a level: choose from {', '.join(LEVELS)}") from None
