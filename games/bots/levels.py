"""Easy, Medium and Hard."""

from random import Random
from typing import Protocol

from games.rules import Card, SeatView


class Bot(Protocol):
    def choose(self, view: SeatView, rng: Random) -> Card:
        """Picks one of `view.playable`, which is never empty."""


class Easy:
    """A beginner: sheds costly cards, starts rows, follows its own suits, and never thinks of holding anyone up."""

    def choose(self, view: SeatView, rng: Random) -> Card:
        def appeal(card: Card) -> int:
            leads_on = any(held.needs == card for held in view.hand)
            return card.points + 10 * (card.rank == 7) + 10 * leads_on + 10 * len(card.beyond & view.hand)

        return rng.choices(view.playable, [appeal(card) for card in view.playable])[0]


class Medium:
    """Follows the four pieces of advice on the help page, and looks at nothing but its own hand."""

    def choose(self, view: SeatView, rng: Random) -> Card:
        def priority(card: Card) -> tuple[int, int]:
            mine = card.beyond & view.hand
            # Far cards depend on other people, so start towards them early.
            waits = sum(held in other.beyond for held in mine for other in card.beyond - mine)
            if card.rank == 7 and len(mine) <= 2 and all(abs(held.rank - 7) <= 2 for held in mine):
                return 0, len(mine) - len(card.beyond)  # Sit on a seven with few cards near it.
            if not mine:
                return 0, -len(card.beyond)  # Keep the last card of a side; an ace or a king holds up nobody.
            return 1, waits

        return max(view.playable, key=lambda card: (priority(card), card.points))


class Hard:
    """Plays the card that a self-taught network thinks likeliest to win it the match."""

    def choose(self, view: SeatView, rng: Random) -> Card:
        # Imported here so that starting the site waits for neither NumPy nor the weights.
        from games.bots.network.favourite import favourite

        return favourite(view)


LEVELS: dict[str, Bot] = {"easy": Easy(), "medium": Medium(), "hard": Hard()}


def bot_for(level: str) -> Bot:
    try:
        return LEVELS[level.strip().lower()]
    except KeyError:
        raise ValueError(f"{level!r} is not a level: choose from {', '.join(LEVELS)}") from None
