"""Easy, Medium and Hard."""

from random import Random
from typing import Protocol

from games.bots.medium import Medium
from games.bots.waiting import waiting_on
from games.rules import Card, Move, SeatView


class Bot(Protocol):
    def choose(self, view: SeatView, rng: Random) -> Move:
        """Picks one of `view.legal`, on the seat's own turn."""


class Easy:
    """A beginner: sheds costly cards, starts rows, follows its own suits, and never thinks of holding anyone up."""

    def choose(self, view: SeatView, rng: Random) -> Move:
        rules, playable = view.rules, view.playable

        def appeal(card: Card) -> int:
            mine = waiting_on(card, view).mine
            leads_on = any(rules.rows.needs[held] == card for held in mine)
            return (rules.points(card) or 1) + 10 * (card.rank == 7) + 10 * leads_on + 10 * len(mine)

        return rng.choices(playable, list(map(appeal, playable)))[0] if playable else view.legal[0]


class Hard:
    """Makes the move that a self-taught network thinks likeliest to win it the match."""

    def choose(self, view: SeatView, rng: Random) -> Move:
        legal = view.legal
        if len(legal) < 2:
            return legal[0]
        # Imported here so that starting the site waits for neither NumPy nor the weights.
        from games.bots.network.favourite import favourite

        return favourite(view)


LEVELS: dict[str, Bot] = {"easy": Easy(), "medium": Medium(), "hard": Hard()}


def bot_for(level: str) -> Bot:
    try:
        return LEVELS[level.strip().lower()]
    except KeyError:
        raise ValueError(f"{level!r} is not a level: choose from {', '.join(LEVELS)}") from None
