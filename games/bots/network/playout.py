"""Plays rounds to their end, with the network in every seat."""

from collections.abc import Callable
from itertools import count

import numpy as np
from numpy.typing import NDArray

from games.bots.network.player import Player
from games.bots.network.sides import SIDES, Bytes, Flags, Floats, Indices
from games.bots.network.sight import Sight
from games.bots.network.tables import Tables

# Few enough for the network's working arrays to stay in the processor's cache.
TABLES_AT_ONCE = 512

# Once it has freed a large block, glibc keeps smaller ones instead of asking the system again: a third of the time.
np.empty(16 << 20, np.uint8)

# Given the turn, the tables that hold a choice, their places among those first given, and their scores.
Chooser = Callable[[int, Tables, Indices, Floats], Flags]


def best(scores: NDArray[np.floating]) -> Flags:
    chosen: Flags = np.arange(len(SIDES))[:, None] == scores.argmax(axis=0)
    return chosen


def scores_at(player: Player, tables: Tables) -> Floats:
    starts = range(0, tables.size, TABLES_AT_ONCE)
    groups = (Tables(*(array[..., start : start + TABLES_AT_ONCE] for array in tables)) for start in starts)
    return np.hstack([player.scores(Sight.at(group)) for group in groups])


def play_out(player: Player, tables: Tables, choose: Chooser | None = None) -> Bytes:
    """[seat, table]: the penalties, with seats counted from the one to move now."""
    penalties = np.zeros_like(tables.totals)
    places = np.arange(tables.size)
    for turn in count():
        if (is_over := tables.is_over).any():
            penalties[:, places[is_over]] = np.roll(tables.only(np.flatnonzero(is_over)).penalties, turn, axis=0)
            tables, places = tables.only(np.flatnonzero(~is_over)), places[~is_over]
        if not tables.size:
            break
        chosen = tables.playable
        if (choices := np.flatnonzero(chosen.sum(axis=0, dtype=np.uint8) > 1)).size:
            choosing = tables.only(choices)
            scores = scores_at(player, choosing)
            chosen[:, choices] = choose(turn, choosing, places[choices], scores) if choose else best(scores)
        tables = tables.after(chosen)
    return penalties
