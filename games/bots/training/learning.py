"""Teaches both networks. Self-play is NumPy's work; JAX finds the gradients and Optax follows them."""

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
from games.bots.network.sides import MAX_SIDE_CARDS, PASSING
from games.bots.network.sight import Sight
from games.bots.network.weights import Weights
from games.bots.processes import follow_parent
from games.bots.training.self_play import Course, Examples, examples

# Between lessons it plays this many sets of rules, with this many deals of each.
GAMES_AT_ONCE, DEALS = 16, 225
DEALS_AMONG_OPPONENTS = 900  # It then learns from one seat, so a lesson needs more of them.
BATCH = 1024
RATE, DECAY = 0.007, 0.05
RATE_FROM_A_START = 0.003  # Gentler, so that what has been learnt is not shaken out again.


def untrained(rng: np.random.Generator) -> Weights:
    weights: Weights = {}
    for name, (*inputs, outputs) in (player.LAYERS | reader.LAYERS).items():
        weights[f"{name} bias"] = np.zeros(outputs, np.float32)
        for number, width in enumerate(inputs):
            weights[f"{name} {number}"] = rng.normal(0, sum(inputs) ** -0.5, (width, outputs)).astype(np.float32)
    return weights


def carried_over(start: Weights, fresh: Weights) -> Weights:
    """Puts earlier weights into today's layers. Inputs that a layer has gained since then begin with no effect."""
    weights = dict(fresh)
    for name, array in fresh.items():
        if f"{name.rpartition(' ')[0]} bias" in start:
            weights[name] = np.zeros_like(array)
        if name in start:
            weights[name][tuple(map(slice, start[name].shape))] = start[name]
    return weights


def loss(weights: Weights, batch: Examples) -> jax.Array:
    """Returns both networks' loss on the batch.

    The player's is logistic on which move did better, weighted by how much, so the better on average scores higher.
    """
    by_side = tuple(each.swapaxes(0, 1) for each in (batch.shapes, batch.clues, batch.rare))
    sides, picture = player.read(weights, Sight(by_side, batch.table))
    lead = (player.card_scores(weights, sides, picture) * batch.rows.T[:PASSING]).sum(axis=0)
    lead += player.pass_scores(weights, picture) * batch.rows.T[PASSING]
    for move, sign in enumerate((1, -1)):
        home = batch.homes[:, move].T
        score = player.parting_scores(weights, (sides * home[..., None]).sum(axis=0), picture, batch.partings[:, move])
        lead += sign * score * home.sum(axis=0)
    playing = abs(batch.gain) * optax.sigmoid_binary_cross_entropy(lead, batch.gain > 0)
    reading = batch.hidden * optax.sigmoid_binary_cross_entropy(reader.guesses(weights, batch.evidence), batch.held)
    total: jax.Array = playing.mean() + reading.sum(axis=1).mean() / MAX_SIDE_CARDS
    return total


@jax.jit
def improve(weights: Weights, state: optax.OptState, batch: Examples, rate: float) -> tuple[Weights, optax.OptState]:
    changes, state = optimiser(rate).update(jax.grad(loss)(weights, batch), state, weights)
    return jax.tree.map(add, weights, changes), state


def optimiser(rate: float) -> optax.GradientTransformation:
    return optax.contrib.muon(rate, weight_decay=DECAY)


def learn(
    course: Course, rounds: int, seed: int, jobs: int | None, start: Weights, advance: Callable[[int], object]
) -> Weights:
    """Trains both networks for this many rounds, and calls `advance` with each lesson's number of them."""
    rng = np.random.default_rng(seed)
    deals = min(DEALS_AMONG_OPPONENTS if course.opponent else DEALS, ceil(rounds / GAMES_AT_ONCE))
    weights, rate = carried_over(start, untrained(rng)), RATE_FROM_A_START if start else RATE
    state = optimiser(rate).init(weights)
    with ProcessPoolExecutor(jobs, get_context("spawn"), follow_parent) as pool:
        for played in range(0, rounds, GAMES_AT_ONCE * deals):
            games = pool.map(partial(examples, weights, course, deals), rng.spawn(GAMES_AT_ONCE))
            lesson = Examples(*map(np.concatenate, zip(*games, strict=True)))
            size = len(lesson.gain)
            for batch in np.resize(rng.permutation(size), (ceil(size / BATCH), BATCH)):
                taken = Examples._make(array[batch] for array in lesson)
                weights, state = improve(weights, state, taken, rate * (1 - played / rounds))
            weights = jax.device_get(weights)
            advance(min(GAMES_AT_ONCE * deals, rounds - played))
    return weights
