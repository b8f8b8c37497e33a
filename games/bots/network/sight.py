"""What the network is shown: the rules, the mover's own hand and the public facts, as numbers of about unit size."""

from functools import cache, lru_cache
from typing import NamedTuple, Self

import numpy as np

from games.bots.network.chances import chances, rounds_to_go
from games.bots.network.shapes import shapes
from games.bots.network.sides import IS_HIGH, SIDES, Floats, sides_for
from games.bots.network.tables import CLUES, Tables
from games.bots.usual import usual_penalty
from games.rules import Passing, Rules, Values
from games.rules.game import PASSES_ALLOWED

# So that one network serves any table, seats are shown in four groups: the mover, the next, the last, and the rest.
GROUPS = 4
CLUE_FACTS = CLUES * GROUPS + 1
TABLE_FACTS = 53


class Sight(NamedTuple):
    shapes: Floats  # [side, table, fact]
    clues: Floats  # [side, table, fact]
    table: Floats  # [table, fact]

    @classmethod
    def at(cls, tables: Tables) -> Self:
        return cls(shapes(sides_for(tables.rules), tables.left, tables.hands[0]), _clues(tables), _table_facts(tables))


@cache
def _grouping(players: int) -> Floats:
    """Returns the [group, seat] matrix that takes each group's average."""
    members = np.eye(GROUPS, dtype=np.float32)[:, [0, 1, *[3] * (players - 3), 2]]
    grouping: Floats = members / np.maximum(members.sum(axis=1, keepdims=True), 1)
    return grouping


def _clues(tables: Tables) -> Floats:
    players = tables.rules.players
    facts = np.empty((CLUE_FACTS, SIDES * tables.size), np.float32)
    clues = np.sqrt((tables.clues * (tables.left > 0)).reshape(CLUES, players, -1), dtype=np.float32)
    np.matmul(_grouping(players) * 0.7, clues, out=facts[:-1].reshape(CLUES, GROUPS, -1))
    facts[-1] = ((tables.left > 0) & (tables.next_cards == 0)).ravel()  # Its eight is waiting for the six.
    return facts.T.reshape(SIDES, tables.size, CLUE_FACTS)


def _table_facts(tables: Tables) -> Floats:
    rules, totals, spread = tables.rules, tables.totals, usual_penalty(tables.rules).spread
    counts, passes = tables.counts.astype(np.float32), tables.passes.astype(np.float32)
    shortness = 2 * (counts > 0) / np.maximum(counts, 1)
    last_passes = (rules.passing is Passing.THREE) * (counts > 0) * 2 ** (passes - PASSES_ALLOWED + 1)
    rounds = np.maximum(rounds_to_go(rules, totals, tables.rounds_left + 1), 1)  # This one, whatever the totals.
    odds = chances(rules, totals, rounds)
    threat = (odds[1:] + 1e-6) / (odds[1:] + 1e-6).sum(axis=0)
    by_seat = [
        counts / 6 - 1,
        shortness,
        np.tanh((counts - counts[0]) / 3) * 2,
        last_passes,
        tables.token * (rules.passing is Passing.TOKEN),
        np.exp(np.minimum(totals - rules.target, 0) / spread) * 2 if rules.target else totals * 0,
        odds * 3 - 0.75,
    ]
    whole_table = [
        shortness[1:].max(axis=0),
        (shortness[1:] * threat).sum(axis=0),
        last_passes[1:].max(axis=0),
        (counts > 0).sum(axis=0) / 2 - 2,
        counts.sum(axis=0) / 20 - 1,
        np.tanh((totals[1:].min(axis=0) - totals[0]) / spread),
        2 / rounds**0.5 - 1,
        sides_for(rules).points[IS_HIGH, tables.hands[0]].sum(axis=0) / (3 * spread) - 1,
        (tables.hands[0] & tables.next_cards > 0).sum(axis=0) / 2 - 1,
        tables.extra_in,
    ]
    grouped = (_grouping(rules.players) @ np.array(by_seat, np.float32)).reshape(-1, tables.size)
    told = _rule_facts(rules).repeat(tables.size, axis=1)
    return np.concatenate([grouped, np.array(whole_table, np.float32), told]).T


@lru_cache(maxsize=256)
def _rule_facts(rules: Rules) -> Floats:
    facts = [
        *(rules.players == each for each in (3, 4, 5, 6)),
        *(rules.passing is each for each in list(Passing)[:4]),
        *(rules.values is each for each in (Values.FACES, Values.CARDS, Values.PLACES)),
        rules.ace_high,
        rules.six_first,
        rules.play_again,
        usual_penalty(rules).spread ** -0.5 * 2,
    ]
    return np.array(facts, np.float32)[:, None]
