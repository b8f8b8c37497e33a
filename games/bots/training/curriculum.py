"""The rules and the totals that self-play is given."""

from dataclasses import replace
from typing import TypeVar

import numpy as np

from games.bots.network.sides import Floats
from games.bots.usual import WORST_TO_AVERAGE, usual_penalty
from games.rules import CLASSIC, GAMES, Deck, Game, Opening, Passing, Rules, Values
from games.rules.game import PLAYERS, ROUNDS, TARGETS

T = TypeVar("T")

# Shares of the rounds. Ranked play is classic for four. The rest have rules drawn at random.
RANKED, NAMED = 0.22, 0.65
# The games that are least like the classic one are dealt twice as often.
NAMED_GAMES = (*GAMES, Game.CINQUILLO, Game.RISTISEISKA_GIVEN, Game.PAI_QI)
TABLE_SIZES = (3, 4, 4, 4, 4, 5, 6, 7, 8, 8)
TUNNEL_CHANCE = 0.15
MAX_MATCH_ROUNDS = 10


def some_rules(rng: np.random.Generator) -> Rules:
    def one_of(*choices: T) -> T:
        return choices[rng.integers(len(choices))]

    kind = rng.random()
    if kind < RANKED:
        return CLASSIC
    if kind < RANKED + NAMED:
        game = GAMES[one_of(*NAMED_GAMES)]
        has_tunnel = rng.random() < TUNNEL_CHANCE * (3 if game.passing is Passing.THREE else 1)
        return replace(game, players=one_of(*TABLE_SIZES), tunnel=has_tunnel)
    deck, six_first, passing = one_of(Deck.FRENCH, *Deck), one_of(False, False, True), one_of(*Passing)
    rules = Rules(
        players=one_of(*PLAYERS),
        deck=deck,
        opening=one_of(Opening.DIAMONDS, Opening.ANY, Opening.ALL).in_deck(deck),
        ace_high=one_of(False, True),
        six_first=six_first,
        five_waits=one_of(False, six_first),
        tunnel=one_of(False, False, True),
        play_again=one_of(False, False, True),
        passing=passing,
        values=one_of(*(each for each in Values if (each, passing) != (Values.PLACES, Passing.DISCARD))),
    )
    rounds = one_of(*range(1, MAX_MATCH_ROUNDS + 1))
    target = max(round(rounds * usual_penalty(rules).mean), TARGETS[0])
    return one_of(rules.lasting(rounds=rounds), rules.lasting(target=target))


def matches_under_way(rules: Rules, size: int, rng: np.random.Generator) -> tuple[Floats, Floats]:
    """Draws the [seat, table] totals and the [table] rounds left, as they might be before any round of a match."""
    mean, spread = usual_penalty(rules)
    played = rng.integers(rules.rounds or int((rules.target or 0) / (WORST_TO_AVERAGE * mean)) + 2, size=size)
    totals = rng.gamma(played * (mean / spread) ** 2, spread**2 / mean, (rules.players, size)).round()
    if rules.target:
        # Take off what would have ended the match, and a little more.
        over = np.maximum(totals.max(axis=0) - rules.target + 1, 0)
        totals = np.maximum(totals - over - (over > 0) * rng.integers(int(2 * mean) + 1, size=size), 0)
    return totals.astype(np.float32), ((rules.rounds or ROUNDS[-1]) - played - 1).astype(np.float32)
