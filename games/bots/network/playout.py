"""Plays many rounds to their end at once."""

from collections.abc import Callable

import numpy as np
from numpy.typing import NDArray

from games.bots.network.player import scores
from games.bots.network.sides import Flags, Floats, Indices
from games.bots.network.tables import Tables
from games.bots.network.weights import shipped
from games.rules import Passing, Rules

# Few enough for the network's working arrays to stay in the processor's cache.
TABLES_AT_ONCE = 1024

# Once it has freed a large block, glibc keeps smaller ones instead of asking the system again: a third of the time.
np.empty(16 << 20, np.uint8)

# Given the tables that hold a choice and their places among those first given, it flags a move at each.
Chooser = Callable[[Tables, Indices], Flags]


def effort_for(cards: int, rules: Rules) -> int:
    """Returns the effort of playing out so many cards. With the given card, each brings far more choosing."""
    return cards * (3 if rules.passing is Passing.GIVEN else 1)


def best(found: NDArray[np.floating]) -> Flags:
    """Flags the highest score at each table."""
    chosen: Flags = np.arange(len(found))[:, None] == found.argmax(axis=0)
    return chosen


def as_hard(tables: Tables, _: Indices) -> Flags:
    return best(scores(shipped(), tables))


def either(is_first: Callable[[Tables, Indices], Flags], first: Chooser, second: Chooser) -> Chooser:
    """Returns a chooser that asks the first one at the tables flagged, and the second at the rest."""

    def choose(tables: Tables, places: Indices) -> Flags:
        chosen, flagged = tables.legal, is_first(tables, places)
        for chooser, own in ((first, np.flatnonzero(flagged)), (second, np.flatnonzero(~flagged))):
            if len(own):
                chosen[:, own] = chooser(tables.only(own), places[own])
        return chosen

    return choose


def play_out(tables: Tables, choose: Chooser = as_hard) -> Floats:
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
            chosen[:, group] = choose(tables.only(group), places[group])
        tables = tables.after(chosen)
