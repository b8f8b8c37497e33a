"""Describes a card that the mover might give or drop: what it costs, what it waits for, and what waits for it."""

from functools import lru_cache

import numpy as np

from games.bots.network.sides import COUNT, Bytes, Floats, Indices, Sides, sides_for
from games.bots.network.tables import PARTED, RECEIVED, Tables
from games.rules.rows import Layout, rows_for

PARTING_FACTS = 16
LOW_AND_HIGH = np.arange(2)[:, None]


def parting_facts(tables: Tables, cards: Indices, table: Indices) -> Floats:
    """Returns [choice, fact], for choices of a card of the deck at a table."""
    sides = sides_for(tables.rules)
    row = sides.home[cards] // 2 * 2 + LOW_AND_HIGH
    card, turned = sides.bits[row, cards], tables.turned_sides[row, table]
    inner, outer = _chains(sides, tables.rules.rows.layout)[:, row, cards]
    reach, hand = tables.within_reach[row, table], tables.hands[0, row, table]
    before, behind = np.where(turned, outer, inner) & reach, np.where(turned, inner, outer) & reach
    given = tables.secrets[PARTED, 0, row, table] & ~hand

    def count(bits: Bytes) -> Floats:
        found: Floats = COUNT[LOW_AND_HIGH, bits].sum(axis=0, dtype=np.float32)
        return found

    def points(bits: Bytes) -> Floats:
        found: Floats = sides.points[LOW_AND_HIGH, bits].sum(axis=0, dtype=np.float32) / sides.average_points
        return found

    facts = [
        points(card),
        count(card & reach),
        count(card & sides.ends[row, 0]),
        count(card & tables.next_cards[row, table]),
        count(card & tables.secrets[RECEIVED, 0, row, table]),
        count(behind & hand) / 2,
        count(behind & hand) > 0,
        points(behind & hand) / 2,
        count(behind & ~hand) / 3,
        points(behind & ~hand) / 3,
        count(behind & given),
        count(before & hand) / 2,
        count(before & ~hand) / 2,
        count(before & ~hand) > 0,
        count(before & given),
        tables.is_giving[table],
    ]
    return np.array(facts, np.float32).T


@lru_cache(maxsize=64)
def _chains(sides: Sides, layout: Layout) -> Bytes:
    """Returns [2, side, card of the deck]: the cards that it waits for, and those that wait for it, with no tunnel."""
    rows = rows_for(layout)
    return np.array([np.hstack([sides.of(chain[card]) for card in sides.deck]) for chain in (rows.path, rows.beyond)])
