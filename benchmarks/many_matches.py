"""Plays matches by the thousand in the bots' own simulator, where the arena would be slow to tell networks apart."""

import argparse
from collections.abc import Sequence
from itertools import count
from pathlib import Path

import numpy as np

from games.bots.arena.standings import Performance, WinRate, win_rate
from games.bots.cast import NETWORKS
from games.bots.network.favourite import playing_as
from games.bots.network.playout import Chooser, play_out, taking_turns
from games.bots.network.sides import Floats, Indices
from games.bots.network.tables import Tables
from games.bots.network.trained import trained
from games.rules import CLASSIC, Rules
from games.rules.game import ROUNDS


def first_ones_wins(line_up: Sequence[Chooser], matches: int, rules: Rules = CLASSIC, seed: int = 0) -> WinRate:
    """Plays each set of deals with the line-up turned every way round the table, as the arena does."""
    sets, rng = matches // rules.players, np.random.default_rng(seed)
    seat = np.tile(rules.seats, sets)
    totals, rounds = np.zeros((rules.players, len(seat)), np.float32), np.zeros(len(seat))
    live = np.arange(len(seat))
    for number in count(1):
        seats = np.repeat(rules.seats, rules.hand_sizes(number))
        holders = rng.permuted(np.tile(seats[:, None], sets), axis=0).repeat(rules.players, axis=1)
        left = np.full(len(live), (rules.rounds or ROUNDS[-1]) - number, np.float32)
        tables = Tables.dealt(rules, number, holders[:, live], totals[:, live], left)
        totals[:, live] += _penalties(tables, seat[live], line_up)
        rounds[live] += 1
        live = live[(left > 0) & (totals[:, live].max(axis=0) < (rules.target or np.inf))]
        if not len(live):
            break
    won, match = totals == totals.min(axis=0), np.arange(len(seat))
    results = np.array([(won / won.sum(axis=0))[seat, match], totals[seat, match] / rounds])
    return win_rate([Performance(*each) for each in results.reshape(2, sets, -1).mean(axis=2).T.tolist()])


def _penalties(tables: Tables, first: Indices, line_up: Sequence[Chooser]) -> Floats:
    """The last in the line-up fills the empty seats."""

    def whose_turn(choosing: Tables, places: Indices) -> Indices:
        return np.minimum((choosing.mover - first[places]) % tables.rules.players, len(line_up) - 1)

    return play_out(tables, taking_turns(line_up, whose_turn))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("bots", nargs="+", help="hard, one of the cast or a weights file; the last fills the table")
    parser.add_argument("--matches", type=int, default=20_000)
    options, luck = parser.parse_args(), np.random.default_rng(1)
    line_up = [playing_as(NETWORKS.get(name) or trained(Path(name)), luck) for name in options.bots]
    wins, low, high, _ = first_ones_wins(line_up, options.matches)
    print(f"{options.bots[0]} won {wins:.1%} ({low:.1%} to {high:.1%}) of {options.matches} classic matches.")


if __name__ == "__main__":
    main()
