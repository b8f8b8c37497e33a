"""Draws deals in which each holder gets the right number of cards, and each card tends to go where it is likeliest."""

import numpy as np
from numpy.typing import NDArray

from games.bots.network.sides import Indices

Odds = NDArray[np.float64]

BALANCING_STEPS = 10
# A card that nobody with room can hold must still go somewhere. The caller throws that deal away.
LAST_RESORT = 1e-12


class Dealer:
    """Deals card by card. A holder's claim grows with its room, and as its chances of filling that room run out."""

    def __init__(self, odds: Odds, counts: Indices) -> None:
        """Takes the odds of each [card, holder]."""
        chances = odds * (counts > 0)
        if counts.sum() != len(odds) or not chances.any(axis=1).all():
            raise ValueError("No deal agrees with this hand and these moves.")
        for _ in range(BALANCING_STEPS):
            chances *= counts / (chances.sum(axis=0) + LAST_RESORT)
            chances /= chances.sum(axis=1, keepdims=True)
        self.counts, self.order = counts, np.argsort(np.count_nonzero(chances, axis=1), kind="stable")
        chances = chances[self.order]
        later = chances[::-1].cumsum(axis=0)[::-1] - chances
        self.claims = chances / (later + LAST_RESORT**0.5) + LAST_RESORT

    def deal(self, size: int, rng: np.random.Generator) -> Indices:
        """Draws `size` deals, and returns the holder of each [card, table]."""
        room, tables = np.tile(self.counts[:, None], size), np.arange(size)
        holders = np.zeros((len(self.order), size), np.intp)
        for card, claims in zip(self.order, self.claims, strict=True):
            weights = (claims[:, None] * room).cumsum(axis=0)
            holders[card] = (weights[:-1] <= rng.random(size) * weights[-1]).sum(axis=0)
            room[holders[card], tables] -= 1
        return holders
