"""The grid as eight sides, each a run of cards from a seven out to one end of its row.

A seven starts both sides of its suit. Cards on a side are bits: the lowest is the seven.
"""

from collections.abc import Collection, Iterable
from dataclasses import dataclass
from functools import cache

import numpy as np
from numpy.typing import NDArray

from games.rules import Card, Deck, FaceDown, Move, Opening, Rules, Suit, Values

Bytes = NDArray[np.uint8]
Flags = NDArray[np.bool_]
Floats = NDArray[np.float32]
Indices = NDArray[np.intp]

SIDES, MAX_SIDE_CARDS = 8, 8
# A move is a flag on a row: the side that it extends, or passing. A game with face-down moves has a further row for
# each card of its deck.
PASSING, FACE_DOWN = SIDES, SIDES + 1
SEVEN, SIX = np.uint8(1), np.uint8(2)  # On a high side, the second bit is the eight.
OTHER_SIDE = np.arange(SIDES) ^ 1
IS_HIGH = np.arange(SIDES)[:, None] % 2

_BITS = np.unpackbits(np.arange(1 << MAX_SIDE_CARDS, dtype=np.uint8)[:, None], axis=1, bitorder="little")
_OUTWARDS = _BITS << np.arange(MAX_SIDE_CARDS, dtype=np.uint8)
# [is turned, set of cards, n]: the bit of its nth card, or 0. A side that a tunnel has turned is counted from its end.
NTH = np.array(
    [np.take_along_axis(bits, np.argsort(bits == 0, kind="stable"), axis=1) for bits in (_OUTWARDS, _OUTWARDS[:, ::-1])]
)
# [is turned, set of cards]: the bits that come before all of them.
BEFORE = np.array([NTH[0, :, 0] - 1, ~(2 * NTH[1, :, 0] - (NTH[1, :, 0] > 0))], np.uint8)
# [is high, set of cards]: how many they are. The seven is counted on the low side alone.
COUNT = np.array([_BITS.sum(axis=1), _BITS[:, 1:].sum(axis=1)], np.uint8)


@dataclass(frozen=True, eq=False)
class Sides:
    deck: tuple[Card, ...]
    cards: tuple[tuple[Card, ...], ...]
    bits: Bytes  # [side, card of the deck]: its bit there, or 0.
    home: Indices  # [card of the deck]: its side. A seven's is the low one.
    ends: Bytes  # [side, 1]: the bit of the row's last card.
    points: Bytes  # [is high, set of cards]. The seven is counted on the low side alone.

    @property
    def average_points(self) -> float:
        return max(float(self.points[:, -1].sum()) * len(Suit) / len(self.deck), 1)

    def holding(self, held: Flags) -> Bytes:
        """Turns [..., card of the deck, table] into [..., side, table]."""
        return (self.bits.astype(np.float32) @ held).astype(np.uint8)

    def held(self, cards: Bytes) -> Flags:
        """Turns [side, table] into [card of the deck, table]."""
        held: Flags = cards[self.home] & self.bits.max(axis=0)[:, None] > 0
        return held

    def of(self, cards: Collection[Card]) -> Bytes:
        """Returns these cards as bits, in the shape [side, 1]."""
        return np.array(
            [[sum(1 << at for at, card in enumerate(side) if card in cards)] for side in self.cards], np.uint8
        )

    def row_of(self, move: Move) -> int:
        if isinstance(move, FaceDown):
            return FACE_DOWN + self.deck.index(move.card)
        return int(self.home[self.deck.index(move)]) if isinstance(move, Card) else PASSING


def sides_for(rules: Rules) -> Sides:
    return _sides_for(rules.deck, rules.ace_high, rules.values)


def row_count(rules: Rules) -> int:
    return FACE_DOWN + len(rules.deck.cards) * rules.has_face_down_moves


def flags_for(moves: Iterable[Move], rules: Rules) -> Flags:
    """Flags each move's row, in the shape [row, move]."""
    flags: Flags = np.arange(row_count(rules))[:, None] == list(map(sides_for(rules).row_of, moves))
    return flags


@cache
def _sides_for(deck: Deck, ace_high: bool, values: Values) -> Sides:
    rules = Rules(deck=deck, opening=Opening.ANY, ace_high=ace_high, values=values)
    cards = tuple(side for row in rules.rows.sides for side in row)
    bits = np.array([[1 << side.index(card) if card in side else 0 for card in deck.cards] for side in cards], np.uint8)
    points = np.zeros((2, MAX_SIDE_CARDS), np.uint8)
    for is_high, side in enumerate(cards[:2]):
        points[is_high, is_high : len(side)] = [rules.points(card) for card in side[is_high:]]
    return Sides(deck.cards, cards, bits, bits.argmax(axis=0), bits.max(axis=1, keepdims=True), points @ _BITS.T)
