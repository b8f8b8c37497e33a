"""Rounds of the network against itself, or against opponents who do not learn. They are all that it learns from.

At a choice the table is copied, the copy makes a rival move, and both are played out. The deal is the same in each,
so the difference in how they end is due to the move.
"""

from typing import NamedTuple

import numpy as np

from games.bots.cast import Character
from games.bots.network import reader
from games.bots.network.chances import worth
from games.bots.network.favourite import playing_as
from games.bots.network.parting import PARTING_FACTS, parting_facts
from games.bots.network.player import opened, scores
from games.bots.network.playout import Chooser, best, play_out, taking_turns
from games.bots.network.sides import FACE_DOWN, PASSING, SIDES, Flags, Floats, Indices, row_count, sides_for
from games.bots.network.sight import RARE_FACTS, Sight
from games.bots.network.tables import PARTED, Tables, rolled
from games.bots.network.weights import Weights
from games.bots.training.curriculum import matches_under_way, some_rules
from games.rules import Passing, Rules

# Each seat fancies some sides for a round, so that the network does not count on flawless opponents.
WHIM = 0.25
# Close calls teach the most, so they are the likeliest to be tried both ways.
RIVAL_SPREAD, CLOSE_CALL, MIN_SAMPLING_CHANCE = 0.5, 0.8, 0.1


class Choices(NamedTuple):
    tables: Tables
    chosen: Flags
    rival: Flags
    deal: Indices


class Examples(NamedTuple):
    """What the networks learn from. The first axis of every array is the example."""

    shapes: Floats
    clues: Floats
    rare: Floats
    table: Floats
    rows: Floats  # 1 for the sides or the pass that the chosen move is scored on, and -1 for its rival's.
    # For the chosen move and its rival, if they are face down: a 1 on the card's side, and the card's facts.
    homes: Floats
    partings: Floats
    gain: Floats  # How much better the chosen move turned out.
    # For the reader: one opponent and one side, which of the cards to come there are hidden, and where they are.
    evidence: Floats
    hidden: Flags
    held: Flags


class Course(NamedTuple):
    """What to learn: one set of rules or else all, and to beat one opponent or else itself."""

    rules: Rules | None = None
    opponent: Character | None = None


class SelfPlay:
    def __init__(self, weights: Weights, course: Course, deals: int, rng: np.random.Generator) -> None:
        self.weights, self.opponent, self.deals, self.rng = weights, course.opponent, deals, rng
        self.rules = rules = course.rules or some_rules(rng)
        strength = rng.exponential(WHIM, (rules.players, deals, 1))
        self.whims = (rng.normal(size=(rules.players, deals, row_count(rules))) * strength).astype(np.float32)

    def play(self) -> tuple[Choices, Floats]:
        """Plays every deal, and returns some of the choices, with the penalties of each one's deal."""
        rng, noted = self.rng, list[Choices]()

        def choose(choosing: Tables, deals: Indices) -> Flags:
            found = scores(self.weights, choosing)
            chosen = best(found + self.whims[choosing.mover, deals].T)
            rival = best(np.where(chosen, -np.inf, found) + rng.gumbel(0, RIVAL_SPREAD, found.shape))
            gap = np.abs(found.T[chosen.T] - found.T[rival.T])
            kept = np.flatnonzero(rng.random(gap.shape) < np.maximum(np.exp(-gap / CLOSE_CALL), MIN_SAMPLING_CHANCE))
            noted.append(Choices(choosing.only(kept), chosen[:, kept], rival[:, kept], deals[kept]))
            return chosen

        penalties = play_out(self._deal(), self._among_opponents(choose, np.arange(self.deals)))
        positions, *arrays = zip(*noted, strict=True)
        choices = Choices(Tables.joined(positions), *(np.concatenate(array, axis=-1) for array in arrays))
        return choices, penalties[:, choices.deal]

    def gains(self, choices: Choices, penalties: Floats) -> Floats:
        """Returns how much worse each chooser does with the rival move."""

        def choose(choosing: Tables, copies: Indices) -> Flags:
            return best(scores(self.weights, choosing) + self.whims[choosing.mover, choices.deal[copies]].T)

        tables = choices.tables
        otherwise = play_out(tables.after(choices.rival), self._among_opponents(choose, choices.deal))
        match = self.rules, tables.totals, tables.rounds_left
        return worth(*match, rolled(penalties, tables.mover)) - worth(*match, rolled(otherwise, tables.mover))

    def _among_opponents(self, learner: Chooser, deals: Indices) -> Chooser:
        """Leaves the learner one seat of each deal, if it has opponents."""
        if not (opponent := self.opponent):
            return learner
        choosers = learner, playing_as(opponent, self.rng)
        return taking_turns(choosers, lambda tables, places: tables.mover != deals[places] % self.rules.players)

    def _deal(self) -> Tables:
        rules, rng = self.rules, self.rng
        seats = np.repeat(rules.seats, rules.hand_sizes(1))
        holders = rng.permuted(np.tile(seats[:, None], self.deals), axis=0)
        return Tables.dealt(rules, 1, holders, *matches_under_way(rules, self.deals, rng))


def examples(weights: Weights, course: Course, deals: int, rng: np.random.Generator) -> Examples:
    """Plays some deals under one set of rules, and returns the choices where the rival move made a difference."""
    self_play = SelfPlay(weights, course, deals, rng)
    choices, penalties = self_play.play()
    gain = self_play.gains(choices, penalties)
    telling = np.flatnonzero(gain)
    tables, chosen, rival = choices.tables.only(telling), choices.chosen[:, telling], choices.rival[:, telling]
    sight = Sight.at(tables)
    shapes, clues, rare, *_ = *sight.sides, np.zeros((SIDES, tables.size, RARE_FACTS), np.float32)
    homes, partings = zip(_face_down(tables, chosen), _face_down(tables, rival), strict=True)
    return Examples(
        shapes.swapaxes(0, 1),
        clues.swapaxes(0, 1),
        rare.swapaxes(0, 1),
        sight.table,
        _rows(tables, chosen) - _rows(tables, rival),
        np.stack(homes, axis=1),
        np.stack(partings, axis=1),
        gain[telling] / np.abs(gain[telling]).mean(),  # So that no rules count for more because their stakes are high.
        *_to_read(tables, rng),
    )


def _rows(tables: Tables, moves: Flags) -> Floats:
    return np.vstack([opened(tables, moves), moves[PASSING]], dtype=np.float32).T


def _face_down(tables: Tables, moves: Flags) -> tuple[Floats, Floats]:
    homes, facts = (np.zeros((tables.size, width), np.float32) for width in (SIDES, PARTING_FACTS))
    cards, table = np.nonzero(moves[FACE_DOWN:])
    homes[table, sides_for(tables.rules).home[cards]] = 1
    facts[table] = parting_facts(tables, cards, table)
    return homes, facts


def _to_read(tables: Tables, rng: np.random.Generator) -> tuple[Floats, Flags, Flags]:
    opponent, side = (rng.integers(among, size=tables.size) for among in (tables.rules.players - 1, SIDES))
    each, may_drop = np.arange(tables.size), tables.rules.passing is Passing.DISCARD
    to_come, dropped = tables.to_come[side, each], tables.secrets[PARTED] * may_drop
    hidden = to_come & ~(tables.hands | dropped)[0, side, each, None] > 0
    held = [to_come & cards[opponent + 1, side, each, None] > 0 for cards in (tables.hands, dropped)]
    return reader.evidence(tables)[opponent, side, each], np.hstack([hidden, hidden & may_drop]), np.hstack(held)
