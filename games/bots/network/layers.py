"""A stack of dense layers, with the backward pass that training needs."""

from dataclasses import dataclass
from itertools import pairwise
from typing import Self

import numpy as np

from games.bots.network.sides import Floats


@dataclass(frozen=True)
class Layers:
    weights: list[Floats]  # The last row of each is its bias.
    is_last: bool = False  # The last stack of a network gives plain numbers; all other layers are rectified.

    @classmethod
    def untrained(cls, widths: list[int], rng: np.random.Generator, *, is_last: bool = False) -> Self:
        weights = [rng.normal(0, inputs**-0.5, (inputs + 1, outputs)) for inputs, outputs in pairwise(widths)]
        return cls([layer.astype(np.float32) for layer in weights], is_last)

    def forward(self, inputs: Floats) -> list[Floats]:
        """The inputs, then what each layer makes of them."""
        trace = [inputs]
        for layer in self.weights:
            outputs = trace[-1] @ layer[:-1]
            outputs += layer[-1]
            if self._is_rectified(layer):
                np.maximum(outputs, np.zeros_like(layer[-1]), out=outputs)
            trace.append(outputs)
        return trace

    def backward(self, trace: list[Floats], slope: Floats) -> tuple[Floats, list[Floats]]:
        """From the slope of a loss at the outputs, gives its slope at the inputs and at each layer's weights."""
        gradients: list[Floats] = []
        for layer, (inputs, outputs) in reversed(list(zip(self.weights, pairwise(trace), strict=True))):
            if self._is_rectified(layer):
                slope = slope * (outputs > 0)
            gradients.insert(0, np.vstack([inputs.T @ slope, slope.sum(axis=0)]))
            slope = slope @ layer[:-1].T
        return slope, gradients

    def _is_rectified(self, layer: Floats) -> bool:
        return not (self.is_last and layer is self.weights[-1])
