"""The network that scores cards.

It reads each of the eight sides with the same layers, sums them into a picture of the whole table, and scores the
next card of each playable side against that picture. A seven scores the sum of its two sides.
"""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Self

import numpy as np

from games.bots.network.layers import Layers
from games.bots.network.sides import OTHER_SIDE, SIDES, Floats
from games.bots.network.sight import SIDE_FACTS, TABLE_FACTS, Sight

SIDE_WIDTH, TABLE_WIDTH = 64, 32
POOLING = np.float32(0.25)  # Keeps the sum of the sides to about the size of one.

Backward = Callable[[Floats], list[Floats]]


@dataclass(frozen=True)
class Player:
    side: Layers
    table: Layers
    card: Layers

    @classmethod
    def untrained(cls, rng: np.random.Generator) -> Self:
        return cls(
            Layers.untrained([SIDE_FACTS, SIDE_WIDTH], rng),
            Layers.untrained([SIDE_WIDTH + TABLE_FACTS, 64, TABLE_WIDTH], rng),
            Layers.untrained([SIDE_WIDTH + TABLE_WIDTH, 80, 32, 1], rng, is_last=True),
        )

    @property
    def weights(self) -> list[Floats]:
        return [*self.side.weights, *self.table.weights, *self.card.weights]

    def scores(self, sight: Sight) -> Floats:
        """[side, table]: higher is better, and a side that cannot be played is at minus infinity."""
        return np.where(sight.playable, self.forward(sight)[0], np.float32(-np.inf))

    def forward(self, sight: Sight) -> tuple[Floats, Backward]:
        """The scores, and a function from the slope of a loss at them to its slope at each of the weights."""
        side_trace = self.side.forward(sight.sides.reshape(-1, SIDE_FACTS))
        sides = side_trace[-1].reshape(len(SIDES), -1, SIDE_WIDTH)
        table_trace = self.table.forward(np.hstack([sides.sum(axis=0) * POOLING, sight.table]))
        scored = side, table = np.nonzero(sight.playable | sight.sevens)
        card_trace = self.card.forward(np.hstack([sides[side, table], table_trace[-1].take(table, axis=0)]))
        scores = np.zeros(sight.playable.shape, np.float32)
        scores[scored] = card_trace[-1][:, 0]

        def backward(slope: Floats) -> list[Floats]:
            slope = slope + slope[OTHER_SIDE] * sight.sevens
            at_cards, card_gradients = self.card.backward(card_trace, slope[scored][:, None])
            spread = np.zeros((*slope.shape, at_cards.shape[-1]), np.float32)
            spread[scored] = at_cards
            at_table, table_gradients = self.table.backward(table_trace, spread[..., SIDE_WIDTH:].sum(axis=0))
            at_sides = spread[..., :SIDE_WIDTH] + at_table[:, :SIDE_WIDTH] * POOLING
            _, side_gradients = self.side.backward(side_trace, at_sides.reshape(-1, SIDE_WIDTH))
            return [*side_gradients, *table_gradients, *card_gradients]

        return scores + (scores * sight.sevens)[OTHER_SIDE], backward
