"""Easy, Medium and Hard, and every bot by its name."""

from random import Random
from typing import Protocol

from games.bots.cast import CAST, HARD
from games.bots.medium import Medium
from games.bots.waiting import waiting_on
from games.rules import Card, FaceDown, Move, SeatView


class Bot(Protocol):
    def choose(self, view: SeatView, rng: Random) -> Move:
        """Picks one of `view.legal`, on the seat's own turn."""


class Easy:
    """A beginner: sheds costly cards, starts rows, follows its own suits, and never thinks of holding anyone up."""

    def choose(self, view: SeatView, rng: Random) -> Move:
        rules, playable = view.rules, view.playable
        if face_down := [move for move in view.legal if isinstance(move, FaceDown)]:
            return rng.choices(face_down, [_wish_to_part_with(move.card, view) for move in face_down])[0]

        def appeal(card: Card) -> int:
            mine = waiting_on(card, view).mine
            leads_on = any(view.grid.rows.needs[held] == card for held in mine)
            return (rules.points(card) or 1) + 10 * (card in rules.deck.sevens) + 10 * leads_on + 10 * len(mine)

        return rng.choices(playable, list(map(appeal, playable)))[0] if playable else view.legal[0]


def _wish_to_part_with(card: Card, view: SeatView) -> float:
    """Favours giving a costly card that does not fit, and dropping a cheap one, with no thought for what it opens."""
    points = view.rules.points(card) or 1
    return (1 if view.grid.fits(card) else 10 * points) if view.is_giving else 1 / points**2


LEVELS: dict[str, Bot] = {"easy": Easy(), "medium": Medium(), "hard": HARD}
BOTS: dict[str, Bot] = {**LEVELS, **CAST}


def bot_for(name: str) -> Bot:
    """Returns a level, or one of the cast."""
    try:
        return BOTS[name.strip().lower()]
    except KeyError:
        raise ValueError(f"{name!r} is not a bot: choose from {', '.join(BOTS)}") from None
