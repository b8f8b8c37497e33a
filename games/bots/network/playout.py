"""Plays rounds to their end, with the network in every seat."""

from collections.abc import Callable

import numpy as np
from numpy.typing import NDArray

from games.bots.network.player import scores
from games.bots.network.sides import Flags, Floats, Indices
from games.bots.network.tables import Tables
from games.bots.network.weights import Weights
from games.rules import Passing, Rules

# Few enough for the network's working arrays to stay in the processor's cache.
TABLES_AT_ONCE = 1024

# Once it has freed a large block, glibc keeps smaller ones instead of asking the system again: a third of the time.
np.empty(16 << 20, np.uint8)

# Given the tables that hold a choice, their places among those first given, and their scores.
Chooser = Callable[[Tables, Indices, Floats], Flags]


def effort_for(cards: int, rules: Rules) -> int:
    """Returns the effort of playing out so many cards. With the given card, each brings far more choosing."""
    return cards * (3 if rules.passing is Passing.GIVEN else 1)


def best(found: NDArray[np.floating]) -> Flags:
    """Flags the highest score at each table."""
    chosen: Flags = np.arange(len(found))[:, None] == found.argmax(axis=0)
    return chosen


def play_out(weights: Weights, tables: Tables, choose: Chooser | None = None) -> Floats:
    """Plays every table to its end, and returns the [seat, table] penalties, as `Tables.penalties` counts seats."""
    penalties = np.zeros_like(tables.totals)
    places = np.arange(tables.size)
    while True:
        is_over = tables.is_over
        if is_over.any():
            penalties[:, places[is_over]] = tables.only(np.flatnonzero(is_over)).penalties
            tables, places = tables.only(np.flatnonzero(~is_over)), places[~is_over]
        if not tables.size:
            return penalties
        chosen = tables.legal
        choices = np.flatnonzero(chosen.sum(axis=0, dtype=np.uint8) > 1)
        for start in range(0, len(choices), TABLES_AT_ONCE):
            group = choices[start : start + TABLES_AT_ONCE]
            choosing = tables.only(group)
            found = scores(weights, choosing)
            chosen[:, group] = choose(choosing, places[group], found) if choose else best(found)
        tables = tables.after(chosen)
