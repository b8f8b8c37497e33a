"""When in a round each card could be played."""

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from games.rules.cards import Card, SeenMove
from games.rules.grid import Grid
from games.rules.rows import Side


class Fitting(NamedTuple):
    """Its numbers are counts of moves made."""

    since: dict[Card, int]  # For each card that its row has reached, when it came to fit.
    shut: dict[Card, tuple[int, int]]  # For a card that fitted until its row's tunnel opened, from when until when.


def fitting_in(moves: Sequence[SeenMove], grid: Grid) -> Fitting:
    """Follows the moves that led to this grid."""
    down_after = {move: count for count, move in enumerate(moves, 1) if isinstance(move, Card)}
    since: dict[Card, int] = {}
    for card, needed in grid.rules.rows.needs.items():
        if needed is None:
            since[card] = 0
        elif needed in down_after and needed in since:
            since[card] = max(down_after[needed], since[needed])
    shut: dict[Card, tuple[int, int]] = {}
    for opened, far_side in _tunnels(grid, down_after):
        for place, card in enumerate(far_side):
            outer = far_side[place + 1 :]
            reached = max([opened, *map(down_after.__getitem__, outer)]) if grid.down.issuperset(outer) else None
            if since.get(card, opened) < opened:
                if down_after.get(card, opened) < opened or reached == opened:
                    continue  # It had been played when the tunnel opened, or went on fitting.
                shut[card] = since[card], opened
            since.pop(card, None)
            if reached:
                since[card] = reached
    return Fitting(since, shut)


def _tunnels(grid: Grid, down_after: Mapping[Card, int]) -> Iterator[tuple[int, Side]]:
    """Yields when each open tunnel opened, and the cards on the other side of its row."""
    for low, high in grid.rules.rows.sides if grid.rules.tunnel else ():
        finished = [(near, far[1:]) for near, far in ((low, high), (high, low)) if grid.down.issuperset(near)]
        if finished:
            yield min((max(down_after[card] for card in near), far) for near, far in finished)
