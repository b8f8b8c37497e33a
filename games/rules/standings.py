"""Totals and places over a match."""

from collections.abc import Sequence

from games.rules.turns import SEATS

TARGET = 100


def totals_of(scores: Sequence[Sequence[int]]) -> tuple[int, ...]:
    return tuple(sum(penalties[seat] for penalties in scores) for seat in SEATS)


def is_over(totals: Sequence[int]) -> bool:
    return max(totals) >= TARGET


def places_of(totals: Sequence[int]) -> tuple[int, ...]:
    """Equal totals share a place: 40, 40, 71, 103 are placed 1, 1, 3, 4."""
    return tuple(1 + sum(other < total for other in totals) for total in totals)
