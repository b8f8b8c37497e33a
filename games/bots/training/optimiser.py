"""SOAP: Adam, run along the principal axes of each layer's gradients. It needs far fewer rounds than Adam alone."""

import numpy as np

from games.bots.network.sides import Floats

MOMENTUM, SIZE_MEMORY, AXES_MEMORY = 0.9, 0.98, 0.99
STEPS_BETWEEN_AXES = 20
DECAY = 0.01


class Optimiser:
    """Improves one layer's weights in place."""

    def __init__(self, weights: Floats) -> None:
        self.weights = weights
        self.steps = 0
        self.mean = np.zeros_like(weights)
        self.size = np.zeros_like(weights)
        self.spreads = [np.zeros((width, width)) for width in weights.shape]
        self.axes: list[Floats] = []

    def step(self, gradient: Floats, rate: float) -> None:
        for spread, latest in zip(self.spreads, (gradient @ gradient.T, gradient.T @ gradient), strict=True):
            spread += (1 - AXES_MEMORY) * (latest - spread)
        if self.steps % STEPS_BETWEEN_AXES == 0:
            self.axes = [np.linalg.eigh(spread).eigenvectors.astype(np.float32) for spread in self.spreads]
        self.steps += 1
        rows, columns = self.axes
        self.mean += (1 - MOMENTUM) * (gradient - self.mean)
        self.size += (1 - SIZE_MEMORY) * ((rows.T @ gradient @ columns) ** 2 - self.size)
        size = np.sqrt(self.size / (1 - SIZE_MEMORY**self.steps)) + 1e-10
        self.weights -= rate * (rows @ (rows.T @ self.mean @ columns / size) @ columns.T + DECAY * self.weights)
