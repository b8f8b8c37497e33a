"""Checks that a match report's accuracy tells players apart, and that its luck averages out.

Each level, and a player who picks at random, plays whole matches against three Hards, on the same deals.
"""

import argparse
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from itertools import pairwise, product
from multiprocessing import get_context
from random import Random
from statistics import fmean
from typing import NamedTuple

from benchmarks.bots_judge import average
from games.bots import LEVELS, Bot, thinking
from games.bots.arena.costliest import choices_in
from games.bots.arena.matches import play_match
from games.bots.arguments import at_least
from games.bots.grades import GradedChoice, accuracy
from games.bots.judge import par
from games.rules import CLASSIC, Move, SeatView


class AtRandom:
    def choose(self, view: SeatView, rng: Random) -> Move:
        return rng.choice(view.legal)


PLAYERS: dict[str, Bot] = {"random": AtRandom(), **LEVELS}


class Graded(NamedTuple):
    accuracy: int
    # Points a round.
    cards: float
    choices: float
    luck: float


def graded(name: str, seed: int, match: int) -> Graded:
    rounds = list(play_match([PLAYERS[name], *[LEVELS["hard"]] * 3], f"accuracy {seed} {match}"))
    made, choices = list(choices_in(match, rounds, 0)), list[GradedChoice]()
    for round_ in rounds:
        own = [(each.view, each.played) for each in made if each.round == round_.number]
        grades = thinking.grade(own, Random(0))
        choices += [
            GradedChoice.from_json(each, played, CLASSIC) for each, (_, played) in zip(grades, own, strict=True)
        ]
    cards, took = fmean(par(each.view(0), Random(0)) for each in rounds), fmean(each.penalties[0] for each in rounds)
    cost = sum(round(max(each.played.own_points, 0)) for each in choices if each.played.is_worse) / len(rounds)
    return Graded(accuracy(choices) or 0, cards, cost, took - cards - cost)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--matches", type=at_least(2), default=20)
    parser.add_argument("--seed", type=at_least(0), default=0)
    options, accuracies = parser.parse_args(), {}
    with ProcessPoolExecutor(mp_context=get_context("spawn")) as pool:
        for name in PLAYERS:
            matches = list(pool.map(partial(graded, name, options.seed), range(options.matches)))
            accuracies[name] = own = [each.accuracy for each in matches]
            figures = zip(Graded._fields, zip(*matches, strict=True), strict=True)
            print(f"{name}:", *(f"{what} {average(list(each))};" for what, each in figures), f"{min(own)}-{max(own)}%")
    for weaker, stronger in pairwise(PLAYERS):
        share = fmean(high > low for low, high in product(accuracies[weaker], accuracies[stronger]))
        print(f"One match of {stronger}'s is above one of {weaker}'s {share:.0%} of the time")


if __name__ == "__main__":
    main()
