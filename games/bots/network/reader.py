"""The network that guesses who holds each hidden card, from how the round has been played."""

import numpy as np

from games.bots.network.shapes import SHAPE_FACTS, shapes
from games.bots.network.sides import MAX_SIDE_CARDS, Floats, sides_for
from games.bots.network.tables import CLUES, PARTED, RECEIVED, Tables
from games.bots.network.weights import Weights, hidden_layer, layer
from games.rules import Passing

FACTS = SHAPE_FACTS + 2 * CLUES + 2 * MAX_SIDE_CARDS + 12
LAYERS = {"reader": (FACTS, 64), "reader again": (64, 48), "guesses": (48, 2 * MAX_SIDE_CARDS)}


def evidence(tables: Tables) -> Floats:
    """Returns [opponent, side, table, fact]: the side, what this opponent has done there, and what the rest have."""
    rules, clues, counts = tables.rules, np.sqrt(tables.clues[:, 1:], dtype=np.float32), tables.counts[1:, None]
    to_come, steps = np.moveaxis(tables.to_come, -1, 0), np.arange(1, rules.players)[:, None, None]
    is_given, is_discard = rules.passing is Passing.GIVEN, rules.passing is Passing.DISCARD
    facts = [
        *np.moveaxis(shapes(sides_for(rules), tables.left, tables.hands[0], tables.turned_sides), -1, 0),
        *clues,
        *(clues.sum(axis=1, keepdims=True) - clues) / (rules.players - 2),
        3 * counts / np.maximum(counts.sum(axis=0), 1),  # Under discards, the mover may be the last with cards.
        counts / 6,
        rules.players / 2 - 2,
        rules.passing is Passing.THREE,
        *(to_come & tables.secrets[PARTED, 0] > 0),
        *(to_come & tables.secrets[RECEIVED, 0] > 0),
        is_given,
        is_given * (steps == 1),
        is_given * (steps == 2),
        is_given * (steps == rules.players - 1),
        is_given * np.roll(tables.passes, -1, axis=0)[1:, None] / 3,  # About how many cards it has given.
        is_discard,
        rules.has_face_down_moves * tables.passes[1:, None] / 3,
        tables.turned_sides,
    ]
    return np.stack(np.broadcast_arrays(*facts), axis=-1, dtype=np.float32)


def guesses(weights: Weights, facts: Floats) -> Floats:
    """Returns the log odds that the opponent holds each [..., nth card to come], and then that it dropped each."""
    return layer(weights, "guesses", hidden_layer(weights, "reader again", hidden_layer(weights, "reader", facts)))
