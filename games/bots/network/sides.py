"""The grid as eight sides, each a run of seven cards from a seven out to an ace or a king.

A seven starts both sides of its suit. Cards on a side are bits: the lowest is the nearest to the seven.
"""

from collections.abc import Collection

import numpy as np
from numpy.typing import NDArray

from games.rules import DECK, Card, Suit

Bytes = NDArray[np.uint8]
Flags = NDArray[np.bool_]
Floats = NDArray[np.float32]
Indices = NDArray[np.intp]

LENGTH = 7
SIDES = tuple(tuple(Card(suit, 7 + way * step) for step in range(LENGTH)) for suit in Suit for way in (-1, 1))
PLACES_IN_DECK = np.array([[DECK.index(card) for card in side] for side in SIDES])
OTHER_SIDE = np.arange(len(SIDES)) ^ 1
IS_HIGH = np.arange(len(SIDES))[:, None] % 2

# What any set of cards on a side costs. The seven is counted on the low side alone.
POINTS = np.array(
    [
        [
            sum(card.points for step, card in enumerate(side) if bits >> step & 1 and (step or not high))
            for bits in range(1 << LENGTH)
        ]
        for high, side in enumerate(SIDES[:2])
    ],
    dtype=np.uint8,
)


def as_bits(held: Flags) -> Bytes:
    """Turns [..., card of the deck, table] into [..., side, table]."""
    return np.packbits(held[..., PLACES_IN_DECK, :], axis=-2, bitorder="little")[..., 0, :]


def among(cards: Collection[Card]) -> Flags:
    """Marks these cards in the deck, for one table."""
    return np.array([[card in cards] for card in DECK])


def sides_of(card: object) -> Flags:
    """Marks the sides that a move extends, for one table: two for a seven, and none for a pass."""
    return np.array([[card in side] for side in SIDES])
