"""What the network is shown: the mover's own hand and the public facts, as numbers of about unit size."""

from itertools import takewhile
from typing import NamedTuple, Self

import numpy as np

from games.bots.classic import TARGET
from games.bots.network.chances import chances
from games.bots.network.sides import IS_HIGH, LENGTH, OTHER_SIDE, POINTS, SIDES, Flags, Floats
from games.bots.network.tables import Tables
from games.rules import penalty


def shape(high: int, down: int, bits: int) -> list[float]:
    """Describes one side to a player who holds these cards of it."""
    rest = SIDES[high][down:]
    held = [bool(bits >> step & 1) for step in range(down, LENGTH)]
    mine = [card for card, is_held in zip(rest, held, strict=True) if is_held]
    theirs = [card for card in rest if card not in mine]
    in_my_way = [card for card in theirs if card.beyond.intersection(mine)]
    held_up = [card for card in theirs if any(card in own.beyond for own in mine)]
    padding = [False] * down
    return [
        *held, *padding,
        *(not is_held for is_held in held), *padding,
        high, down == 0,
        penalty(mine) / 15, penalty(theirs) / 25, penalty(held_up) / 20,
        len(in_my_way) / 2, len(held_up) / 3, len(list(takewhile(bool, held))) / 2,
        sum(card.points for card in mine for other in in_my_way if card in other.beyond) / 25,
    ]  # fmt: skip


SHAPES = np.array(
    [shape(high, down, bits) for high in (0, 1) for down in range(LENGTH + 1) for bits in range(1 << LENGTH)],
    dtype=np.float32,
)
SIDE_FACTS = SHAPES.shape[1] + 17
TABLE_FACTS = 29


class Sight(NamedTuple):
    sides: Floats  # [side, table, fact]
    table: Floats  # [table, fact]
    playable: Flags  # [side, table]
    sevens: Flags  # [side, table]: the high side of each playable seven.

    @classmethod
    def at(cls, tables: Tables) -> Self:
        playable = tables.playable
        return cls(side_facts(tables), table_facts(tables), playable, playable[OTHER_SIDE] & (tables.down == 0))


def side_facts(tables: Tables) -> Floats:
    shapes = SHAPES.take((IS_HIGH * (LENGTH + 1) + tables.down << LENGTH) + tables.hands[0], axis=0)
    history = np.concatenate([tables.lacks, tables.latest, tables.prompt, tables.sat, tables.waited[None]])
    clues = (history * (tables.down < LENGTH)).astype(np.float32)
    clues[-5:] = np.sqrt(clues[-5:]) / 2
    clues[-1] /= 2
    return np.concatenate([shapes, np.moveaxis(clues, 0, -1)], axis=-1)


def table_facts(tables: Tables) -> Floats:
    counts, totals = tables.counts.astype(np.float32), tables.totals.astype(np.float32)
    points = POINTS[IS_HIGH, tables.hands[0]].sum(axis=0, keepdims=True)
    facts = [
        counts / 6 - 1,
        2 / counts,
        counts[1:] - counts[0],
        np.minimum(tables.passes, 2),
        totals / 50 - 1,
        np.exp((totals - TARGET) / 15) * 2,
        chances(totals) * 3 - 0.75,
        np.tanh((totals[1:].min(axis=0, keepdims=True) - totals[0]) / 15),
        points / 40 - 1,
    ]
    return np.concatenate(facts, dtype=np.float32).T
