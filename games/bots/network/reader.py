"""The network that guesses who holds each hidden card, from how the round has been played."""

import numpy as np

from games.bots.network.shapes import SHAPE_FACTS, shapes
from games.bots.network.sides import MAX_SIDE_CARDS, Floats, sides_for
from games.bots.network.tables import CLUES, Tables
from games.bots.network.weights import Weights, hidden_layer, layer
from games.rules import Passing

LAYERS = {"reader": (SHAPE_FACTS + 2 * CLUES + 4, 64), "reader again": (64, 48), "guesses": (48, MAX_SIDE_CARDS)}


def evidence(tables: Tables) -> Floats:
    """Returns [opponent, side, table, fact]: the side, what this opponent has done there, and what the rest have."""
    rules, clues, counts = tables.rules, np.sqrt(tables.clues[:, 1:], dtype=np.float32), tables.counts[1:, None]
    facts = [
        *np.moveaxis(shapes(sides_for(rules), tables.left, tables.hands[0]), -1, 0),
        *clues,
        *(clues.sum(axis=1, keepdims=True) - clues) / (rules.players - 2),
        3 * counts / counts.sum(axis=0),
        counts / 6,
        rules.players / 2 - 2,
        rules.passing is Passing.THREE,
    ]
    return np.stack(np.broadcast_arrays(*facts), axis=-1, dtype=np.float32)


def guesses(weights: Weights, facts: Floats) -> Floats:
    """Returns the log odds that the opponent holds each [..., nth card still to come on the side]."""
    return layer(weights, "guesses", hidden_layer(weights, "reader again", hidden_layer(weights, "reader", facts)))
