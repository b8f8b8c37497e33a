"""Who sits with whom in the ranked queue."""

from collections.abc import Callable, Sequence
from typing import TypeVar

from games.rules import CLASSIC

T = TypeVar("T")
FOUR = CLASSIC.players


def fours(waiting: Sequence[T], rating_of: Callable[[T], float]) -> list[list[T]]:
    """Makes as many full tables as there can be, with the least spread of ratings in all."""
    line = sorted(waiting, key=rating_of)
    # best[n] is the best that can be done with the first n in line: how many sit out, the spread, the tables.
    best: list[tuple[int, float, list[list[T]]]] = [(0, 0, [])]
    for n in range(1, len(line) + 1):
        out, spread, tables = best[n - 1]
        ways = [(out + 1, spread, tables)]
        if n >= FOUR:
            out, spread, tables = best[n - FOUR]
            table = line[n - FOUR : n]
            ways.append((out, spread + rating_of(table[-1]) - rating_of(table[0]), [*tables, table]))
        best.append(min(ways, key=lambda way: way[:2]))
    return best[-1][2]
