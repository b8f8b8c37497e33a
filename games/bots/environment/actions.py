"""Moves as numbers: one for each card, and one to pass.

No turn offers two things to do with the same card, so its number plays it, gives it or discards it, as the turn
requires. In the same way the last number is `out` for a seat that has no pass left.
"""

from typing import Any, SupportsIndex

from gymnasium import spaces

from games.rules import DECK, Move, SeatView
from games.rules.cards import card_in

NUMBERS = {card: number for number, card in enumerate(DECK)}
NO_CARD = len(DECK)
ACTIONS = NO_CARD + 1


def space() -> spaces.Space[Any]:
    return spaces.Discrete(ACTIONS)


def action_for(move: Move) -> int:
    card = card_in(move)
    return NO_CARD if card is None else NUMBERS[card]


def move_for(action: SupportsIndex | None, view: SeatView) -> Move:
    """Returns the one of `view.legal` that has this number, or raises `ValueError`."""
    legal = {action_for(move): move for move in view.legal}
    for number, move in legal.items():
        if number == action:
            return move
    choices = ", ".join(f"{number} ({move})" for number, move in legal.items()) or "none, as it is not its turn"
    raise ValueError(f"{action!r} is not a legal action for seat {view.seat}. Its action mask allows: {choices}.")
