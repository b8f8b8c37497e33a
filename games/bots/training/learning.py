"""Teaches both networks from nothing, a round of every self-play match at a time."""

from collections.abc import Callable

import numpy as np

from games.bots.network.player import Player
from games.bots.network.sides import Floats, Indices
from games.bots.network.sight import Sight
from games.bots.network.weights import Networks
from games.bots.training.optimiser import Optimiser
from games.bots.training.self_play import Comparisons, SelfPlay

MATCHES_AT_ONCE = 1000
BATCH = 1500
RATE = 0.006


def player_gradients(player: Player, comparisons: Comparisons, batch: Indices) -> list[Floats]:
    """Of a logistic loss on which card did better, weighted by how much: the one better on average scores higher."""
    sides, gain = comparisons.sides[:, batch], comparisons.gain[batch]
    scores, backward = player.forward(Sight.at(comparisons.tables.only(batch)))
    lead = (scores * sides).sum(axis=0)
    return backward(sides * (np.abs(gain) * np.tanh(lead / 2) - gain) / len(batch))


def improve(optimisers: list[Optimiser], gradients: list[Floats], rate: float) -> None:
    for optimiser, gradient in zip(optimisers, gradients, strict=True):
        optimiser.step(gradient, rate)


def learn(rounds: int, seed: int, advance: Callable[[int], object]) -> Networks:
    """Calls `advance` with the number of rounds played since it last did."""
    rng = np.random.default_rng(seed)
    player, reader = networks = Networks.untrained(rng)
    player_optimisers = [Optimiser(weights) for weights in player.weights]
    reader_optimisers = [Optimiser(weights) for weights in reader.layers.weights]
    self_play = SelfPlay(player, min(rounds, MATCHES_AT_ONCE), rng)
    for played in range(0, rounds, MATCHES_AT_ONCE):
        rate = RATE * (1 - played / rounds)
        choices, penalties = self_play.next_round()
        comparisons = self_play.compare(choices, penalties)
        for batch in np.array_split(rng.permutation(comparisons.tables.size), comparisons.tables.size // BATCH + 1):
            if batch.size:
                improve(player_optimisers, player_gradients(player, comparisons, batch), rate)
        sample = choices.tables.only(rng.permutation(choices.tables.size)[:BATCH])
        improve(reader_optimisers, reader.gradients(sample), rate)
        advance(min(MATCHES_AT_ONCE, rounds - played))
    return networks
