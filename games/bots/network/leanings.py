"""The moves that each habit leans towards. Like the network, a habit looks at no hand but the mover's."""

from collections.abc import Callable

import numpy as np
from numpy.typing import NDArray

from games.bots.cast import Habit
from games.bots.network.sides import COUNT, IS_HIGH, OTHER_SIDE, PASSING, SEVEN, SIDES, Flags, sides_for
from games.bots.network.tables import LATEST, PROMPT, SAT, Tables
from games.rules import Suit

IS_RED = np.isin(np.arange(SIDES)[:, None] // 2, (Suit.HEARTS, Suit.DIAMONDS))


def leanings(habit: Habit, tables: Tables) -> Flags:
    """Flags each [row, table] with a legal move that the habit likes. No habit minds which card goes face down."""
    legal = tables.legal
    liked = np.zeros_like(legal)
    if habit is Habit.BLUFFS_PASSES:
        liked[PASSING] = True
    else:
        appeal = np.where(legal[:SIDES], APPEALS[habit](tables), -np.inf)
        liked[:SIDES] = appeal == appeal.max(axis=0)
        liked[PASSING] = liked.any(axis=0)  # It is about which card to play, and not whether to.
    return liked & legal


def _is_seven(tables: Tables) -> Flags:
    is_seven: Flags = tables.next_cards == SEVEN
    return is_seven


def _freed(tables: Tables) -> NDArray[np.int_]:
    """Counts the others' cards that wait on each side's next card."""
    theirs = COUNT[IS_HIGH, tables.left & ~tables.hands[0]].astype(int)
    freed: NDArray[np.int_] = theirs + theirs[OTHER_SIDE] * _is_seven(tables)
    return freed


def _rank(tables: Tables) -> NDArray[np.int_]:
    sides = sides_for(tables.rules)
    ranks = np.zeros((SIDES, 256), int)
    for side, bits in enumerate(sides.bits):
        ranks[side, bits] = [card.rank for card in sides.deck]
    return np.take_along_axis(ranks, tables.next_cards, axis=1)


def _in_own_suit(tables: Tables) -> Flags:
    latest = tables.clues[LATEST, 0]
    in_suit: Flags = latest + latest[OTHER_SIDE] > 0
    return in_suit


def _leaders_interest(tables: Tables) -> NDArray[np.int_]:
    """Tells where the leading opponent has played: the one with the lowest total, and then the fewest cards."""
    leader = 1 + np.lexsort((tables.counts[1:], tables.totals[1:]), axis=0)[0]
    played = (tables.clues[PROMPT] + tables.clues[SAT])[leader, :, np.arange(tables.size)].T
    interest: NDArray[np.int_] = (played + played[OTHER_SIDE] > 0).astype(int)
    return interest


# How much each habit likes the next card of each [side, table].
APPEALS: dict[Habit, Callable[[Tables], Flags | NDArray[np.int_]]] = {
    Habit.OPENS_THE_WAY: _freed,
    Habit.RUSHES_SEVENS: _is_seven,
    Habit.DUMPS_COURTS: _rank,
    Habit.RED_FIRST: lambda _: IS_RED,
    Habit.BUILDS_DOWN: lambda tables: (IS_HIGH == 0) & ~_is_seven(tables),
    Habit.STAYS_IN_SUIT: _in_own_suit,
    Habit.HOARDS_SEVENS: lambda tables: ~_is_seven(tables),
    Habit.BLOCKS_THE_LEADER: lambda tables: -_leaders_interest(tables),
    Habit.SHUTS_THE_WAY: lambda tables: -_freed(tables),
}
