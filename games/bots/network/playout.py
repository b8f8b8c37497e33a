"""Plays many rounds to their end at once."""

from collections.abc import Callable, Sequence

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


def taking_turns(choosers: Sequence[Chooser], whose_turn: Callable[[Tables, Indices], Indices | Flags]) -> Chooser:
    """Returns a chooser that leaves each table to the one whose number `whose_turn` gives for it."""

    def choose(tables: Tables, places: Indices) -> Flags:
        chosen, turns = tables.legal, whose_turn(tables, places)
        for number, chooser in enumerate(choosers):
            if len(own := np.flatnonzero(turns == number)):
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
