"""Rounds of the network against itself, which are all that it ever learns from.

At a choice the table is copied, the copy makes a rival move, and both are played out. The deal is the same in each,
so the difference in how they end is due to the move.
"""

from typing import NamedTuple

import numpy as np

from games.bots.network import reader
from games.bots.network.chances import worth
from games.bots.network.player import opened
from games.bots.network.playout import best, play_out
from games.bots.network.sides import NTH, PASSING, Flags, Floats, Indices
from games.bots.network.sight import Sight
from games.bots.network.tables import Tables, first_to_move
from games.bots.network.weights import Weights
from games.bots.training.curriculum import matches_under_way, some_rules
from games.rules import Rules

# Each seat fancies some sides for a round, so that the network does not count on flawless opponents.
WHIM = 0.25
# Close calls teach the most, so they are the likeliest to be tried both ways.
RIVAL_SPREAD, CLOSE_CALL, MIN_SAMPLING_CHANCE = 0.5, 0.8, 0.1


class Choices(NamedTuple):
    tables: Tables
    chosen: Flags
    rival: Flags
    deal: Indices
    turn: Indices


class Examples(NamedTuple):
    """What the networks learn from. The first axis of every array is the example."""

    shapes: Floats
    clues: Floats
    table: Floats
    rows: Floats  # 1 for what the chosen move is scored on, and -1 for its rival.
    gain: Floats  # How much better the chosen move turned out.
    # For the reader: one opponent and one side, which of the cards to come there are hidden, and which they hold.
    evidence: Floats
    hidden: Flags
    held: Flags


class SelfPlay:
    def __init__(self, weights: Weights, rules: Rules, deals: int, rng: np.random.Generator) -> None:
        self.weights, self.rules, self.deals, self.rng = weights, rules, deals, rng
        strength = rng.exponential(WHIM, (rules.players, 1, deals))
        self.whims = rng.normal(size=(rules.players, PASSING + 1, deals)) * strength

    def play(self) -> tuple[Choices, Floats]:
        """Plays every deal, and returns some of the choices, with the penalties as each chooser counts seats."""
        rng, players, noted = self.rng, self.rules.players, list[Choices]()

        def choose(turn: int, choosing: Tables, deals: Indices, scores: Floats) -> Flags:
            chosen = best(scores + self.whims[turn % players][:, deals])
            rival = best(np.where(chosen, -np.inf, scores) + rng.gumbel(0, RIVAL_SPREAD, scores.shape))
            gap = np.abs(scores.T[chosen.T] - scores.T[rival.T])
            kept = np.flatnonzero(rng.random(gap.shape) < np.maximum(np.exp(-gap / CLOSE_CALL), MIN_SAMPLING_CHANCE))
            turns = np.full_like(kept, turn)
            noted.append(Choices(choosing.only(kept), chosen[:, kept], rival[:, kept], deals[kept], turns))
            return chosen

        penalties = play_out(self.weights, self._deal(), choose)
        positions, *arrays = zip(*noted, strict=True)
        choices = Choices(Tables.joined(positions), *(np.concatenate(array, axis=-1) for array in arrays))
        return choices, penalties[(np.arange(players)[:, None] + choices.turn) % players, choices.deal]

    def gains(self, choices: Choices, penalties: Floats) -> Floats:
        """Returns how much worse each chooser does with the rival move."""

        def choose(turn: int, _: Tables, copies: Indices, scores: Floats) -> Flags:
            seats = (choices.turn[copies] + 1 + turn) % self.rules.players
            return best(scores + self.whims[seats, :, choices.deal[copies]].T)

        tables = choices.tables
        otherwise = np.roll(play_out(self.weights, tables.after(choices.rival), choose), 1, axis=0)
        match = self.rules, tables.totals, tables.rounds_left
        return worth(*match, penalties) - worth(*match, otherwise)

    def _deal(self) -> Tables:
        rules, rng = self.rules, self.rng
        seats = np.repeat(rules.seats, rules.hand_sizes(1))
        holders = rng.permuted(np.tile(seats[:, None], self.deals), axis=0)
        holders = (holders - first_to_move(rules, holders, first_seat=0)) % rules.players
        return Tables.dealt(rules, holders, *matches_under_way(rules, self.deals, rng))


def examples(weights: Weights, deals: int, rng: np.random.Generator) -> Examples:
    """Plays some deals under one set of rules, and returns the choices where the rival move made a difference."""
    self_play = SelfPlay(weights, some_rules(rng), deals, rng)
    choices, penalties = self_play.play()
    gain = self_play.gains(choices, penalties)
    telling = np.flatnonzero(gain)
    tables = choices.tables.only(telling)
    sight = Sight.at(tables)
    rows = opened(tables, choices.chosen[:, telling]).astype(np.float32) - opened(tables, choices.rival[:, telling])
    opponent, side = (rng.integers(among, size=tables.size) for among in (tables.rules.players - 1, PASSING))
    each = np.arange(tables.size)
    to_come = NTH[tables.left[side, each]]
    return Examples(
        sight.shapes.swapaxes(0, 1),
        sight.clues.swapaxes(0, 1),
        sight.table,
        rows.T,
        gain[telling] / np.abs(gain[telling]).mean(),  # So that no rules count for more because their stakes are high.
        reader.evidence(tables)[opponent, side, each],
        hidden=to_come & ~tables.hands[0, side, each, None] > 0,
        held=to_come & tables.hands[opponent + 1, side, each, None] > 0,
    )
