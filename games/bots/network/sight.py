"""What the network is shown: the rules, the mover's own hand and the public facts, as numbers of about unit size."""

from functools import cache, lru_cache
from typing import NamedTuple, Self

import numpy as np

from games.bots.network.chances import chances, rounds_to_go
from games.bots.network.shapes import SUMS, shapes
from games.bots.network.sides import COUNT, IS_HIGH, MAX_SIDE_CARDS, OTHER_SIDE, SIDES, Floats, sides_for
from games.bots.network.tables import CLUES, PARTED, RECEIVED, Tables
from games.bots.usual import usual_penalty
from games.rules import Deck, Passing, Rules, Values
from games.rules.game import PASSES_ALLOWED

# So that one network serves any table, seats are shown in four groups: the mover, the next, the last, and the rest.
GROUPS = 4
CLUE_FACTS = CLUES * GROUPS + 1
RARE_FACTS = 2 * MAX_SIDE_CARDS + 2 * SUMS + 3
TABLE_FACTS = 66


class Sight(NamedTuple):
    sides: tuple[Floats, ...]  # Each is [side, table, fact]. Rules for which the last is all zeros leave it out.
    table: Floats  # [table, fact]

    @classmethod
    def at(cls, tables: Tables) -> Self:
        rules, reach = tables.rules, tables.within_reach
        sides = [shapes(sides_for(rules), reach, tables.hands[0] & reach, tables.turned_sides), _clues(tables)]
        if rules.has_face_down_moves or rules.tunnel:
            sides.append(_rare_facts(tables))
        return cls(tuple(sides), _table_facts(tables))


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
    facts[-1] = ((tables.left > 0) & (tables.next_cards == 0)).ravel()  # It is waiting for the other side.
    return facts.T.reshape(SIDES, tables.size, CLUE_FACTS)


def _rare_facts(tables: Tables) -> Floats:
    """Describes each side's given and dropped cards, and what its tunnel would do to the mover's cards."""
    rules, sides, left, hand = tables.rules, sides_for(tables.rules), tables.left, tables.hands[0]
    facts = np.zeros((SIDES, tables.size, RARE_FACTS), np.float32)
    gave, got, turning, turns_other, flags = np.split(facts, np.cumsum([MAX_SIDE_CARDS] * 2 + [SUMS] * 2), axis=2)
    if rules.passing is Passing.GIVEN:
        to_come = tables.to_come
        gave[:] = to_come & (tables.secrets[PARTED, 0] & ~hand)[..., None] > 0
        got[:] = to_come & tables.secrets[RECEIVED, 0, ..., None] > 0
    if rules.passing is Passing.DISCARD:
        flags[..., 0] = tables.secrets[PARTED, 0] > 0
        flags[..., 1] = COUNT[IS_HIGH, hand & ~tables.within_reach]
    if rules.tunnel:
        flags[..., 2] = turned = tables.turned_sides
        change = (shapes(sides, left, hand, left > 0) - shapes(sides, left, hand, turned))[..., -SUMS:]
        turning[:] = 2 * change / np.maximum(COUNT[0, left[OTHER_SIDE]], 1)[..., None]
        turns_other[:] = turning[OTHER_SIDE]
    return facts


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
        tables.token,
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
        tables.is_extra_turn,
    ]
    grouped = (_grouping(rules.players) @ np.array(by_seat, np.float32)).reshape(-1, tables.size)
    told = _rule_facts(rules).repeat(tables.size, axis=1)
    return np.concatenate([grouped, np.array(whole_table, np.float32), told, _face_down_facts(tables)]).T


def _face_down_facts(tables: Tables) -> Floats:
    rules, facts = tables.rules, np.zeros((GROUPS + 3, tables.size), np.float32)
    facts[0] = tables.is_giving
    if rules.passing is Passing.DISCARD:
        lost = np.array([tables.secrets[PARTED, 0], tables.hands[0] & ~tables.within_reach])
        facts[1:3] = sides_for(rules).points[IS_HIGH, lost].sum(axis=1) / usual_penalty(rules).spread
        facts[3:] = _grouping(rules.players) @ tables.passes / 2
    return facts


@lru_cache(maxsize=256)
def _rule_facts(rules: Rules) -> Floats:
    facts = [
        *(min(rules.players, 6) == each for each in (3, 4, 5, 6)),
        rules.passing is Passing.FREE or rules.has_face_down_moves,
        *(rules.passing is each for each in (Passing.CHIP, Passing.TOKEN, Passing.THREE)),
        *(rules.values is each for each in (Values.FACES, Values.CARDS, Values.PLACES)),
        rules.ace_high,
        rules.six_first,
        rules.play_again,
        usual_penalty(rules).spread ** -0.5 * 2,
        max(rules.players - 6, 0) / 2,
        *(2 * (rules.passing is each) for each in (Passing.GIVEN, Passing.DISCARD)),
        rules.deck is Deck.SPANISH,
        rules.five_waits,
        rules.tunnel,
    ]
    return np.array(facts, np.float32)[:, None]
