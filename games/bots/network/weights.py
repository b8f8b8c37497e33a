"""Both networks together, and the file that holds what they have learnt."""

from functools import cache
from pathlib import Path
from typing import NamedTuple, Self

import numpy as np

from games.bots.network.player import Player
from games.bots.network.reader import Reader
from games.bots.network.sides import Floats

SHIPPED = Path(__file__).with_name("weights.npz")


class Networks(NamedTuple):
    player: Player
    reader: Reader

    @classmethod
    def untrained(cls, rng: np.random.Generator) -> Self:
        return cls(Player.untrained(rng), Reader.untrained(rng))

    @classmethod
    def load(cls, path: Path) -> Self:
        networks = cls.untrained(np.random.default_rng(0))
        with np.load(path) as saved:
            for weights, learnt in zip(networks.weights, saved.values(), strict=True):
                weights[:] = learnt
        return networks

    @property
    def weights(self) -> list[Floats]:
        return [*self.player.weights, *self.reader.layers.weights]

    def save(self, path: Path) -> None:
        with path.open("wb") as file:
            np.savez(file, *self.weights)


@cache
def shipped() -> Networks:
    return Networks.load(SHIPPED)
