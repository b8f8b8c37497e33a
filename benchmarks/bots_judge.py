"""Checks that the judge's grades mean something, and times it.

Easy, Medium and two Hards play matches. One seat of each level is graded in every round, and each move called a
mistake is graded again with other random numbers.
"""

import argparse
import time
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import count, islice
from random import Random
from statistics import fmean, quantiles, stdev

from tqdm import tqdm

from games.bots import LEVELS, bot_for
from games.bots.arena.matches import play_match
from games.bots.arguments import at_least
from games.bots.judge import REVIEW_EFFORT, judge
from games.bots.thinking import pars
from games.rules import CLASSIC, Card, Round, SeatView

LINE_UP = [*LEVELS, "hard"]
Choice = tuple[SeatView, Card]
Played = tuple[Round, int, tuple[int, ...]]  # With the seat to grade, and the totals before it.


@dataclass
class Grades:
    costs: list[float] = field(default_factory=list)  # One for each round.
    confirmed: list[bool] = field(default_factory=list)  # One for each mistake.
    choices: int = 0


def choices_in(round_: Round, seat: int, totals: tuple[int, ...]) -> list[Choice]:
    turns = ((round_.before(at).view(seat, totals), move) for at, move in enumerate(round_.moves))
    return [(view, move) for view, move in turns if isinstance(move, Card) and len(view.legal) > 1]


def rounds(seed: int) -> Iterator[dict[str, Played]]:
    for match in count():
        seated = Random(match).sample(LINE_UP, len(LINE_UP))
        scores: list[tuple[int, ...]] = []
        for round_ in play_match([bot_for(level) for level in seated], f"{seed} {match}"):
            yield {level: (round_, seated.index(level), CLASSIC.totals(scores)) for level in LEVELS}
            scores.append(round_.penalties)


def spread(seconds: list[float]) -> str:
    mean, p95, most = fmean(seconds), quantiles(seconds, n=20, method="inclusive")[-1], max(seconds)
    return f"{1000 * mean:,.0f} ms on average, {1000 * p95:,.0f} at p95, {1000 * most:,.0f} at most"


def report(grades: dict[str, Grades]) -> None:
    for level, own in grades.items():
        margin = 2 * stdev(own.costs) / len(own.costs) ** 0.5
        print(
            f"{level}: choices cost {fmean(own.costs):.2f} ± {margin:.2f} points a round; "
            f"{len(own.confirmed)} mistakes in {own.choices} choices"
        )
    if confirmed := [again for own in grades.values() for again in own.confirmed]:
        print(f"A second grading agrees on {sum(confirmed)} of {len(confirmed)} mistakes: {fmean(confirmed):.1%}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=at_least(2), default=100)
    parser.add_argument("--seed", type=at_least(0), default=0)
    options = parser.parse_args()
    rng = Random(options.seed)
    grades: dict[str, Grades] = defaultdict(Grades)
    review_seconds, hint_seconds = [], []
    for by_level in tqdm(islice(rounds(options.seed), options.rounds), total=options.rounds, disable=None):
        for level, (round_, seat, totals) in by_level.items():
            start = time.process_time()
            choices = choices_in(round_, seat, totals)
            pars(round_.before(0), seat, totals)
            graded = [(view, judge(view, rng, REVIEW_EFFORT, played=card).option(card)) for view, card in choices]
            review_seconds.append(time.process_time() - start)
            grades[level].choices += len(graded)
            grades[level].costs.append(sum(option.cost for _, option in graded if option.cost > option.margin))
            grades[level].confirmed += [
                judge(view, rng, REVIEW_EFFORT, played=option.card).option(option.card).is_mistake
                for view, option in graded
                if option.is_mistake
            ]
        for view, _ in choices_in(*by_level["medium"]):
            start = time.process_time()
            judge(view, rng)
            hint_seconds.append(time.process_time() - start)
    report(grades)
    print(f"One seat's round is graded in {spread(review_seconds)}")
    print(f"A hint takes {spread(hint_seconds)}")


if __name__ == "__main__":
    main()
