"""The network that guesses who holds each hidden card, from how the round has been played."""

from dataclasses import dataclass
from typing import Self

import numpy as np

from games.bots.network.layers import Layers
from games.bots.network.sides import LENGTH, SIDES, Floats
from games.bots.network.sight import SIDE_FACTS, TABLE_FACTS, Sight
from games.bots.network.tables import Tables

OPPONENTS = 3


@dataclass(frozen=True)
class Reader:
    layers: Layers

    @classmethod
    def untrained(cls, rng: np.random.Generator) -> Self:
        return cls(Layers.untrained([SIDE_FACTS + TABLE_FACTS, 64, 64, LENGTH * OPPONENTS], rng, is_last=True))

    def guesses(self, tables: Tables) -> Floats:
        """[side, table, step out from the side's next card, opponent]: the chance that they hold that card."""
        return self._forward(tables)[0]

    def gradients(self, tables: Tables) -> list[Floats]:
        """Of the cross-entropy between the guesses and the true hands."""
        guesses, trace = self._forward(tables)
        hidden = np.moveaxis(tables.hands[1:] >> tables.down, 0, -1)
        truth = (hidden[:, :, None] >> np.arange(LENGTH, dtype=np.uint8)[:, None] & 1).astype(np.float32)
        slope = guesses * truth.sum(axis=-1, keepdims=True) - truth
        return self.layers.backward(trace, slope.reshape(trace[-1].shape) / tables.size)[1]

    def _forward(self, tables: Tables) -> tuple[Floats, list[Floats]]:
        sight = Sight.at(tables)
        facts = np.hstack([sight.sides.reshape(-1, SIDE_FACTS), np.tile(sight.table, (len(SIDES), 1))])
        trace = self.layers.forward(facts)
        scores = trace[-1].reshape(len(SIDES), tables.size, LENGTH, OPPONENTS)
        odds = np.exp(scores - scores.max(axis=-1, keepdims=True))
        return odds / odds.sum(axis=-1, keepdims=True), trace
