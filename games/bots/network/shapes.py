"""Describes one side to a player: which of the cards still to come there are theirs, and what those cost."""

from functools import cache

import numpy as np

from games.bots.network.sides import IS_HIGH, MAX_SIDE_CARDS, NTH, SEVEN, Bytes, Floats, Sides

SHAPE_FACTS = 2 * MAX_SIDE_CARDS + 10

# Each card is down, theirs or mine, so a side is a number in base 3.
_DIGITS = np.arange(3**MAX_SIDE_CARDS)[:, None] // 3 ** np.arange(MAX_SIDE_CARDS) % 3
_IN_BASE_3 = (np.arange(1 << MAX_SIDE_CARDS)[:, None] >> np.arange(MAX_SIDE_CARDS) & 1) @ 3 ** np.arange(MAX_SIDE_CARDS)


def shapes(sides: Sides, left: Bytes, hand: Bytes) -> Floats:
    """Describes each side to the holder of this hand, as [side, table, fact]."""
    return _every_shape(sides).take(IS_HIGH * len(_DIGITS) + _IN_BASE_3.take(left) + _IN_BASE_3.take(hand), axis=0)


@cache
def _every_shape(sides: Sides) -> Floats:
    return np.concatenate([_described(sides, is_high) for is_high in (0, 1)], dtype=np.float32)


def _described(sides: Sides, is_high: int) -> Floats:
    left, hand = (np.packbits(least < _DIGITS, axis=1, bitorder="little") for least in (0, 1))
    to_come = NTH[left[:, 0]]
    mine, theirs = to_come & hand > 0, to_come & ~hand > 0
    points = sides.points[is_high, to_come] / max(sides.points[:, -1].sum() / 13, 1)  # An average card is 1.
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
