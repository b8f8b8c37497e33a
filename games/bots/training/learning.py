"""Teaches both networks from nothing. Self-play is NumPy's work; JAX finds the gradients and Optax follows them."""

from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from math import ceil
from multiprocessing import get_context
from operator import add

import jax
import numpy as np
import optax

from games.bots.network import player, reader
from games.bots.network.sides import PASSING
from games.bots.network.sight import Sight
from games.bots.network.weights import Weights
from games.bots.processes import follow_parent
from games.bots.training.self_play import Examples, examples

# Between lessons it plays this many sets of rules, with this many deals of each.
GAMES_AT_ONCE, DEALS = 16, 225
BATCH = 1024
RATE, DECAY = 0.007, 0.05


def untrained(rng: np.random.Generator) -> Weights:
    weights: Weights = {}
    for name, (*inputs, outputs) in (player.LAYERS | reader.LAYERS).items():
        weights[f"{name} bias"] = np.zeros(outputs, np.float32)
        for number, width in enumerate(inputs):
            weights[f"{name} {number}"] = rng.normal(0, sum(inputs) ** -0.5, (width, outputs)).astype(np.float32)
    return weights


def loss(weights: Weights, batch: Examples) -> jax.Array:
    """Returns both networks' loss on the batch.

    The player's is logistic on which move did better, weighted by how much, so the better on average scores higher.
    """
    sides, picture = player.read(weights, Sight(batch.shapes.swapaxes(0, 1), batch.clues.swapaxes(0, 1), batch.table))
    lead = (player.card_scores(weights, sides, picture) * batch.rows.T[:PASSING]).sum(axis=0)
    lead += player.pass_scores(weights, picture) * batch.rows.T[PASSING]
    playing = abs(batch.gain) * optax.sigmoid_binary_cross_entropy(lead, batch.gain > 0)
    reading = batch.hidden * optax.sigmoid_binary_cross_entropy(reader.guesses(weights, batch.evidence), batch.held)
    total: jax.Array = playing.mean() + reading.mean()
    return total


@jax.jit
def improve(weights: Weights, state: optax.OptState, batch: Examples, rate: float) -> tuple[Weights, optax.OptState]:
    changes, state = optimiser(rate).update(jax.grad(loss)(weights, batch), state, weights)
    return jax.tree.map(add, weights, changes), state


def optimiser(rate: float) -> optax.GradientTransformation:
    return optax.contrib.muon(rate, weight_decay=DECAY)


def learn(rounds: int, seed: int, jobs: int | None, advance: Callable[[int], object]) -> Weights:
    """Trains both networks for this many rounds, and calls `advance` with each lesson's number of them."""
    rng, deals = np.random.default_rng(seed), min(DEALS, ceil(rounds / GAMES_AT_ONCE))
    weights = untrained(rng)
    state = optimiser(RATE).init(weights)
    with ProcessPoolExecutor(jobs, get_context("spawn"), follow_parent) as pool:
        for played in range(0, rounds, GAMES_AT_ONCE * deals):
            games = pool.map(partial(examples, weights, deals), rng.spawn(GAMES_AT_ONCE))
            lesson = Examples(*map(np.concatenate, zip(*games, strict=True)))
            size = len(lesson.gain)
            for batch in np.resize(rng.permutation(size), (ceil(size / BATCH), BATCH)):
                taken = Examples._make(array[batch] for array in lesson)
                weights, state = improve(weights, state, taken, RATE * (1 - played / rounds))
            weights = jax.device_get(weights)
            advance(min(GAMES_AT_ONCE * deals, rounds - played))
    return weights
