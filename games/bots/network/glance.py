"""Plays nearly as Hard does for far less work, by looking up what its network thinks of a side of each shape.

The network is asked once for every shape, as if the rest of the table were typical of that stage of a round.
"""

from functools import lru_cache

import numpy as np

from games.bots.network.player import card_scores, opens_two, read
from games.bots.network.playout import as_hard, best, play_out
from games.bots.network.shapes import every_shape, shape_numbers
from games.bots.network.sides import OTHER_SIDE, SIDES, Flags, Floats, Indices, sides_for
from games.bots.network.sight import Sight
from games.bots.network.tables import Tables
from games.bots.network.weights import hidden_layer, shipped
from games.rules import Passing, Rules

STAGES = 7
TYPICAL_ROUNDS = 64
TYPICAL_ROUNDS_LEFT = 7


def suits_a_glance(rules: Rules) -> bool:
    """A shape says nothing about passing by choice, a face-down card or a tunnel."""
    return not (rules.passing is Passing.THREE or rules.play_again or rules.has_face_down_moves or rules.tunnel)


def play_out_at_a_glance(tables: Tables) -> Floats:
    """Leaves out the clues and secrets, which a glance never reads, since carrying them would be most of the work."""
    return play_out(tables._replace(clues=tables.clues[:0], secrets=tables.secrets[:0]), at_a_glance)


def at_a_glance(tables: Tables, _: Indices) -> Flags:
    sides = _scores(tables.rules)[_stage(tables), shape_numbers(tables.left, tables.hands[0])]
    legal = tables.legal
    found = np.zeros(legal.shape, np.float32)
    found[:SIDES] = sides + sides[OTHER_SIDE] * opens_two(tables)
    return best(np.where(legal, found, -np.inf))


def _stage(tables: Tables) -> Indices:
    """Tells how near each table is to its end, by the shortest hand among the others."""
    stage: Indices = tables.counts[1:].min(axis=0).clip(1, STAGES).astype(np.intp) - 1
    return stage


@lru_cache(maxsize=16)
def _scores(rules: Rules) -> Floats:
    """Scores the next card of a side, by [stage, shape]."""
    weights, typical = shipped(), _typical_choices(rules)
    sight, stages = Sight.at(typical), _stage(typical)
    _, pictures = read(weights, sight)
    clues = sight.sides[1][typical.legal[:SIDES]].mean(axis=0)
    sides = hidden_layer(weights, "side", every_shape(sides_for(rules), is_turned=0), clues)
    usual = (pictures[stages == min(stage, stages.max())].mean(axis=0) for stage in range(STAGES))
    return np.array([card_scores(weights, sides, picture) for picture in usual])


def _typical_choices(rules: Rules) -> Tables:
    """Returns every table at which Hard had a choice, in some first rounds."""
    in_turn = np.arange(len(rules.deck.cards))[:, None].repeat(TYPICAL_ROUNDS, axis=1) % rules.players
    totals = np.zeros((rules.players, TYPICAL_ROUNDS), np.float32)
    rounds_left = np.full(TYPICAL_ROUNDS, TYPICAL_ROUNDS_LEFT, np.float32)
    met: list[Tables] = []

    def choose(tables: Tables, places: Indices) -> Flags:
        met.append(tables)
        return as_hard(tables, places)

    holders = np.random.default_rng(0).permuted(in_turn, axis=0)
    play_out(Tables.dealt(rules, 1, holders, totals, rounds_left), choose)
    return Tables.joined(met)
