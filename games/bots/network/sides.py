"""The grid as eight sides, each a run of cards from a seven out to one end of its row.

A seven starts both sides of its suit. Cards on a side are bits: the lowest is the seven.
"""

from collections.abc import Collection
from dataclasses import dataclass
from functools import cache

import numpy as np
from numpy.typing import NDArray

from games.rules import DECK, PASS, Card, Move, Rules, Suit, Values

Bytes = NDArray[np.uint8]
Flags = NDArray[np.bool_]
Floats = NDArray[np.float32]
Indices = NDArray[np.intp]

SIDES, MAX_SIDE_CARDS = 8, 8
# A move is a flag on one of nine rows: the side that it extends, or this one.
PASSING = SIDES
SEVEN, SIX = np.uint8(1), np.uint8(2)
OTHER_SIDE = np.arange(SIDES) ^ 1
IS_HIGH = np.arange(SIDES)[:, None] % 2

_BITS = np.unpackbits(np.arange(1 << MAX_SIDE_CARDS, dtype=np.uint8)[:, None], axis=1, bitorder="little")
# [set of cards, n]: the bit of its nth card, counted from the seven, or 0.
NTH = np.take_along_axis(
    _BITS << np.arange(MAX_SIDE_CARDS, dtype=np.uint8), np.argsort(1 - _BITS, kind="stable"), axis=1
)


@dataclass(frozen=True, eq=False)
class Sides:
    cards: tuple[tuple[Card, ...], ...]
    bits: Bytes  # [side, card of the deck]: its bit there, or 0.
    ends: Bytes  # [side, 1]: the bit of the row's last card.
    points: Bytes  # [is high, set of cards]. The seven is counted on the low side alone.

    def holding(self, held: Flags) -> Bytes:
        """Turns [..., card of the deck, table] into [..., side, table]."""
        return (self.bits.astype(np.float32) @ held).astype(np.uint8)

    def of(self, cards: Collection[Card]) -> Bytes:
        """Returns these cards as bits, in the shape [side, 1]."""
        return np.array(
            [[sum(1 << at for at, card in enumerate(side) if card in cards)] for side in self.cards], np.uint8
        )

    def flags_for(self, move: Move) -> Flags:
        """Flags the move's row, in the shape [row, 1]. A seven is flagged on its low side alone."""
        row = next((row for row, side in enumerate(self.cards) if move in side), PASSING)
        flags: Flags = np.arange(PASSING + 1)[:, None] == row
        return flags

    def move_on(self, row: int, down: Collection[Card]) -> Move:
        return PASS if row == PASSING else next(card for card in self.cards[row] if card not in down)


def sides_for(rules: Rules) -> Sides:
    return _sides_for(rules.ace_high, rules.values)


@cache
def _sides_for(ace_high: bool, values: Values) -> Sides:
    rules = Rules(ace_high=ace_high, values=values)
    ranks = [card.rank for card in rules.rows.cards if card.suit is Suit.CLUBS]
    runs = ranks[ranks.index(7) :: -1], ranks[ranks.index(7) :]
    cards = tuple(tuple(Card(suit, rank) for rank in run) for suit in Suit for run in runs)
    bits = np.array([[1 << side.index(card) if card in side else 0 for card in DECK] for side in cards], np.uint8)
    points = np.zeros((2, MAX_SIDE_CARDS), np.uint8)
    for is_high, side in enumerate(cards[:2]):
        points[is_high, is_high : len(side)] = [rules.points(card) for card in side[is_high:]]
    return Sides(cards, bits, bits.max(axis=1, keepdims=True), points @ _BITS.T)
