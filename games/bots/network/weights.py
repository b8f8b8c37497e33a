"""What both networks have learnt, and the file that holds it."""

from functools import cache
from pathlib import Path

import numpy as np

from games.bots.cast import HARDS_NETWORK
from games.bots.network.sides import Floats

Weights = dict[str, Floats]


@cache
def load(path: Path) -> Weights:
    with np.load(path) as saved:
        return dict(saved)


def save(weights: Weights, path: Path) -> None:
    with path.open("wb") as file:
        np.savez(file, allow_pickle=False, **weights)


def shipped() -> Weights:
    return load(HARDS_NETWORK)


def layer(weights: Weights, name: str, *inputs: Floats) -> Floats:
    """Applies a dense layer with a matrix for each input. It uses only operators, so it takes JAX's arrays too."""
    outputs = inputs[0] @ weights[f"{name} 0"]
    for number, each in enumerate(inputs[1:], 1):
        outputs += each @ weights[f"{name} {number}"]
    outputs += weights[f"{name} bias"]
    return outputs


def hidden_layer(weights: Weights, name: str, *inputs: Floats) -> Floats:
    return layer(weights, name, *inputs).clip(min=0)
