"""The network that scores moves.

It reads each of the eight sides with the same layer, sums them into a picture of the whole table, and scores the next
card of each side against that picture. A card that opens two sides scores their sum. A pass is scored on the picture.
A card to give or drop is scored on its side, the picture, and facts of its own.
"""

import numpy as np

from games.bots.network.parting import PARTING_FACTS, parting_facts
from games.bots.network.shapes import SHAPE_FACTS
from games.bots.network.sides import FACE_DOWN, OTHER_SIDE, PASSING, SEVEN, SIDES, SIX, Flags, Floats, sides_for
from games.bots.network.sight import CLUE_FACTS, RARE_FACTS, TABLE_FACTS, Sight
from games.bots.network.tables import Tables
from games.bots.network.weights import Weights, hidden_layer, layer

# Each layer's widths: those of its inputs, then of its output.
LAYERS = {
    "side": (SHAPE_FACTS, CLUE_FACTS, RARE_FACTS, 48),
    "table": (48, TABLE_FACTS, 80),
    "picture": (80, 40),
    "card": (48, 40, 64),
    "card again": (64, 32),
    "card's score": (32, 1),
    "pass": (40, 32),
    "pass's score": (32, 1),
    "parting": (48, 40, PARTING_FACTS, 48),
    "parting again": (48, 24),
    "parting's score": (24, 1),
}
POOLING = 0.25  # Keeps the sum of the sides to about the size of one.


def read(weights: Weights, sight: Sight) -> tuple[Floats, Floats]:
    """Returns the network's features for each [side, table], and for each whole [table]."""
    sides = hidden_layer(weights, "side", *sight.sides)
    table = hidden_layer(weights, "table", sides.sum(axis=0) * POOLING, sight.table)
    return sides, hidden_layer(weights, "picture", table)


def card_scores(weights: Weights, sides: Floats, picture: Floats) -> Floats:
    cards = hidden_layer(weights, "card again", hidden_layer(weights, "card", sides, picture))
    return layer(weights, "card's score", cards)[..., 0]


def pass_scores(weights: Weights, picture: Floats) -> Floats:
    return layer(weights, "pass's score", hidden_layer(weights, "pass", picture))[..., 0]


def parting_scores(weights: Weights, sides: Floats, picture: Floats, facts: Floats) -> Floats:
    cards = hidden_layer(weights, "parting again", hidden_layer(weights, "parting", sides, picture, facts))
    return layer(weights, "parting's score", cards)[..., 0]


def opened(tables: Tables, moves: Flags) -> Flags:
    """Flags the [side, table] that these moves open: their own, and the other one if that was waiting for the card."""
    sides: Flags = moves[:SIDES] | (moves[:SIDES] & opens_two(tables))[OTHER_SIDE]
    return sides


def scores(weights: Weights, tables: Tables) -> Floats:
    """Scores each [row, table]. Higher is better, and a move that is not legal gets minus infinity."""
    legal = tables.legal
    sides, picture = read(weights, Sight.at(tables))
    scored = side, table = np.nonzero(opened(tables, legal))
    found = np.zeros(legal.shape, np.float32)
    found[scored] = card_scores(weights, sides[side, table], picture[table])
    found[:SIDES] += found[OTHER_SIDE] * opens_two(tables)
    if legal[PASSING].any():
        found[PASSING] = pass_scores(weights, picture)
    if legal[FACE_DOWN:].any():
        cards, table = np.nonzero(legal[FACE_DOWN:])
        homes, facts = sides[sides_for(tables.rules).home[cards], table], parting_facts(tables, cards, table)
        found[FACE_DOWN + cards, table] = parting_scores(weights, homes, picture[table], facts)
    return np.where(legal, found, np.float32(-np.inf))


def opens_two(tables: Tables) -> Flags:
    low, high = SEVEN | SIX * tables.rules.six_first, SIX * tables.rules.five_waits
    opens: Flags = tables.next_cards & np.array([[low], [high]] * (SIDES // 2), np.uint8) > 0
    return opens
