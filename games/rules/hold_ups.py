"""Who sat on the cards that a player was waiting for."""

from collections import Counter
from typing import NamedTuple

from games.rules.cards import Card, penalty
from games.rules.round import Round


class HoldUp(NamedTuple):
    seat: int
    card: Card
    turns: int  # On which they could have played it, and chose another.
    behind: tuple[Card, ...]
    to_the_end: bool


def hold_ups(round_: Round, seat: int) -> list[HoldUp]:
    """The worst first: the longest waits, for the costliest cards."""
    kept: Counter[tuple[int, Card]] = Counter()
    for index, move in enumerate(round_.moves):
        if (holder := round_.mover(index)) != seat:
            kept.update((holder, card) for card in round_.before(index).view(holder).playable if card != move)
    found = [
        HoldUp(holder, card, turns, tuple(sorted(behind)), card not in round_.grid.down)
        for (holder, card), turns in kept.items()
        if (behind := card.beyond & round_.deal[seat])
    ]
    return sorted(found, key=lambda hold_up: -hold_up.turns * penalty(hold_up.behind))
