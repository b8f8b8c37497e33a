"""Whose cards wait on a card, as one seat sees it."""

from typing import NamedTuple

from games.rules import Card, Hand, SeatView


class Waiting(NamedTuple):
    mine: Hand
    theirs: Hand


def waiting_on(card: Card, view: SeatView) -> Waiting:
    """Returns the seat's own cards and the others' that cannot be played until this one is."""
    held = view.grid.rows.beyond[card] - view.grid.down  # A player who is knocked out leaves cards beyond a gap.
    return Waiting(held & view.hand, held - view.hand)
