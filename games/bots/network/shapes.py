"""Describes one side to a player: which of the cards still to come there are theirs, and what those cost."""

from functools import cache

import numpy as np

from games.bots.network.sides import IS_HIGH, MAX_SIDE_CARDS, NTH, SEVEN, Bytes, Flags, Floats, Indices, Sides

SUMS = 7  # The last facts, which add up the side.
SHAPE_FACTS = 2 * MAX_SIDE_CARDS + 3 + SUMS

# Each card is down, theirs or mine, so a side is a number in base 3.
_DIGITS = np.arange(3**MAX_SIDE_CARDS)[:, None] // 3 ** np.arange(MAX_SIDE_CARDS) % 3
_IN_BASE_3 = (np.arange(1 << MAX_SIDE_CARDS)[:, None] >> np.arange(MAX_SIDE_CARDS) & 1) @ 3 ** np.arange(MAX_SIDE_CARDS)


def shapes(sides: Sides, left: Bytes, hand: Bytes, turned: Flags) -> Floats:
    """Describes each side to the holder of this hand, as [side, table, fact]."""
    index = shape_numbers(left, hand)
    found = every_shape(sides, is_turned=0).take(index, axis=0)
    if turned.any():
        found[turned] = every_shape(sides, is_turned=1).take(index[turned], axis=0)
    return found


def shape_numbers(left: Bytes, hand: Bytes) -> Indices:
    """Finds each [side, table] in `every_shape`."""
    numbers: Indices = IS_HIGH * len(_DIGITS) + _IN_BASE_3.take(left) + _IN_BASE_3.take(hand)
    return numbers


@cache
def every_shape(sides: Sides, is_turned: int) -> Floats:
    return np.concatenate([_described(sides, is_high, is_turned) for is_high in (0, 1)], dtype=np.float32)


def _described(sides: Sides, is_high: int, is_turned: int) -> Floats:
    left, hand = (np.packbits(least < _DIGITS, axis=1, bitorder="little") for least in (0, 1))
    to_come = NTH[is_turned, left[:, 0]]
    mine, theirs = to_come & hand > 0, to_come & ~hand > 0
    points = sides.points[is_high, to_come] / sides.average_points
    held_up = theirs & (mine.cumsum(axis=1) > 0)
    in_my_way = theirs & (mine[:, ::-1].cumsum(axis=1)[:, ::-1] > 0)
    sums = [
        mine * points / 2,
        theirs * points / 4,
        held_up * points / 3,
        in_my_way / 2,
        held_up / 3,
        mine.cumprod(axis=1) / 2,
        mine * np.maximum(points, 0.5) * theirs.cumsum(axis=1) / 4,
    ]
    flags = [left & SEVEN, hand & sides.ends[is_high] > 0, np.full_like(left, is_high)]
    return np.hstack([mine, theirs, *flags, *(each.sum(axis=1, keepdims=True) for each in sums)], dtype=np.float32)
