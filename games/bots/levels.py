"""Easy, Medium and Hard."""

from random import Random
from typing import Protocol

from games.bots.classic import is_known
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


class Medium:
    """Follows the four pieces of advice on the help page, and looks at nothing but its own hand."""

    def choose(self, view: SeatView, rng: Random) -> Move:
        rules, playable = view.rules, view.playable

        def priority(card: Card) -> tuple[int, int]:
            mine, theirs = waiting_on(card, view)
            if card.rank == 7 and len(mine) <= 2 and all(abs(held.rank - 7) <= 2 for held in mine):
                return 0, -len(theirs)  # Sit on a seven with few cards near it.
            if not mine:
                return 0, -len(theirs)  # Keep the last card of a side; the end of a row holds up nobody.
            # Far cards depend on other people, so start towards them early.
            return 1, sum(len(rules.rows.path[held] & theirs) for held in mine)

        return max(playable, key=lambda card: (priority(card), rules.points(card))) if playable else view.legal[0]


class Hard:
    """Plays the card that a self-taught network thinks likeliest to win it the match. In other games it is Medium."""

    def choose(self, view: SeatView, rng: Random) -> Move:
        if not (is_known(view.rules) and view.playable):
            return Medium().choose(view, rng)
        # Imported here so that starting the site waits for neither NumPy nor the weights.
        from games.bots.network.favourite import favourite

        return favourite(view)


LEVELS: dict[str, Bot] = {"easy": Easy(), "medium": Medium(), "hard": Hard()}


def bot_for(level: str) -> Bot:
    try:
        return LEVELS[level.strip().lower()]
    except KeyError:
        raise ValueError(f"{level!r} is not a level: choose from {', '.join(LEVELS)}") from None
