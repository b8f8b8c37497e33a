"""Measures what it is worth to know Tansy's habit, to a player who otherwise follows the usual advice."""

import argparse
from functools import partial

import numpy as np

from benchmarks.many_matches import first_ones_wins
from games.bots.cast import NETWORKS
from games.bots.network.favourite import playing_as
from games.bots.network.playout import best
from games.bots.network.sides import COUNT, IS_HIGH, OTHER_SIDE, SEVEN, SIDES, Flags, Indices, sides_for
from games.bots.network.tables import Tables


def by_advice(tables: Tables, _: Indices, *, knows: bool) -> Flags:
    """Opens the way for its own cards and not the others'. Knowing, it also follows the advice on Tansy's page."""
    card = tables.next_cards
    is_seven = card == SEVEN
    mine, theirs = (COUNT[IS_HIGH, cards & ~card].astype(int) for cards in (tables.hands[0], tables.left))
    mine, theirs = (count + count[OTHER_SIDE] * is_seven for count in (mine, theirs - mine))
    worth = 2 * mine + 3 * (mine > 0) - theirs + sides_for(tables.rules).points[IS_HIGH, card] / 100
    if knows:
        # She will dig down by herself, and will not build up: so hurry on a high side, and block there.
        worth += 1.5 * np.where((mine > 0) == IS_HIGH, 1, -1) * ~is_seven
    scores = np.full(tables.legal.shape, -np.inf)
    scores[:SIDES] = np.where(tables.legal[:SIDES], worth, -np.inf)
    return best(scores)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--matches", type=int, default=12_000)
    matches = parser.parse_args().matches
    for name in ("tansy", "hard"):
        for knows in (False, True):
            field = playing_as(NETWORKS[name], np.random.default_rng(1))
            wins, low, high, _ = first_ones_wins([partial(by_advice, knows=knows), field], matches, seed=1)
            print(f"Against three of {name}, {knows=}: {wins:.1%} ({low:.1%} to {high:.1%})", flush=True)


if __name__ == "__main__":
    main()
