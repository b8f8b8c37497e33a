"""Checks that the judge's grades are steady and right, and times it.

Easy, Medium and Hards play matches, and one seat of each level is graded in every round. A round with a mistake is
graded again with other random numbers. Each mistake is also played out beside the judge's move on the true deal,
which the judge did not see, by bots that owe nothing to its network.
"""

import argparse
import time
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from itertools import count, islice
from random import Random
from statistics import fmean, quantiles, stdev
from typing import NamedTuple

from tqdm import tqdm

from games.bots import LEVELS, bot_for
from games.bots.arena.matches import play_match
from games.bots.arguments import at_least
from games.bots.judge import REVIEW_EFFORT, judge
from games.bots.judge.judgement import judge_together
from games.bots.thinking import pars
from games.rules import GAMES, Game, Move, Round, Rules
from games.rules.game import PLAYERS

REPLAYS = 8


class Played(NamedTuple):
    round: Round
    seat: int
    totals: tuple[int, ...]  # Before it.

    def choices(self) -> list[int]:
        return [at for at in self.round.turns_of(self.seat) if len(self.round.before(at).view(self.seat).legal) > 1]


@dataclass
class Grades:
    costs: list[float] = field(default_factory=list)  # One for each round.
    seconds: list[float] = field(default_factory=list)
    choices: int = 0
    # One for each mistake.
    confirmed: list[bool] = field(default_factory=list)
    claimed: list[float] = field(default_factory=list)
    gains: list[float] = field(default_factory=list)


def rounds(rules: Rules, seed: int) -> Iterator[dict[str, Played]]:
    line_up = [*LEVELS, *["hard"] * (rules.players - len(LEVELS))]
    for match in count():
        seated = Random(match).sample(line_up, len(line_up))
        scores: list[tuple[int, ...]] = []
        for round_ in play_match([bot_for(level) for level in seated], f"{seed} {match}", rules):
            yield {level: Played(round_, seated.index(level), rules.totals(scores)) for level in LEVELS}
            scores.append(round_.penalties)


def lead_after(move: Move, round_: Round, seat: int, replay: int) -> float:
    """The others' average penalty less the seat's. Medium plays on for it, and Mediums and Easies for the rest."""
    rng = Random(replay)
    bots = [bot_for("medium" if each == seat else rng.choice(["easy", "medium"])) for each in round_.rules.seats]
    round_ = round_.play(seat, move)
    while (turn := round_.turn) is not None:
        round_ = round_.play(turn, bots[turn].choose(round_.view(turn), rng))
    own = round_.penalties[seat]
    return (sum(round_.penalties) - own) / (len(bots) - 1) - own


def grade(played: Played, grades: Grades, rng: Random) -> None:
    round_, seat, totals = played
    start = time.process_time()
    pars([(round_.before(0), totals)], seat)
    turns = [(round_.before(at), round_.moves[at]) for at in played.choices()]
    choices = [(now.view(seat, totals), move) for now, move in turns]
    judged = judge_together(choices, rng, REVIEW_EFFORT)
    grades.seconds.append(time.process_time() - start)
    options = [judgement.option(move) for judgement, (_, move) in zip(judged, turns, strict=True)]
    grades.choices += len(turns)
    grades.costs.append(sum(option.cost for option in options if option.cost > option.margin))
    if not any(option.is_mistake for option in options):
        return
    second = judge_together(choices, rng, REVIEW_EFFORT)
    for (now, move), judgement, again, option in zip(turns, judged, second, options, strict=True):
        if option.is_mistake:
            best = judgement.options[0].card
            gains = [lead_after(best, now, seat, n) - lead_after(move, now, seat, n) for n in range(REPLAYS)]
            grades.confirmed.append(again.option(move).is_mistake)
            grades.claimed.append(option.cost)
            grades.gains.append(fmean(gains))


def average(figures: list[float]) -> str:
    return f"{fmean(figures):.2f} ± {2 * stdev(figures) / len(figures) ** 0.5:.2f}"


def spread(seconds: list[float]) -> str:
    mean, p95, most = fmean(seconds), quantiles(seconds, n=20, method="inclusive")[-1], max(seconds)
    return f"{1000 * mean:,.0f} ms on average, {1000 * p95:,.0f} at p95, {1000 * most:,.0f} at most"


def report(grades: dict[str, Grades]) -> None:
    for level, own in grades.items():
        mistakes = f"{len(own.confirmed)} mistakes in {own.choices} choices"
        print(f"{level}: choices cost {average(own.costs)} points a round; {mistakes}")
    confirmed, claimed, gains, seconds = (
        [figure for own in grades.values() for figure in getattr(own, name)]
        for name in ("confirmed", "claimed", "gains", "seconds")
    )
    if len(confirmed) > 1:
        print(f"A second grading agrees on {sum(confirmed)} of {len(confirmed)} mistakes: {fmean(confirmed):.1%}")
        print(f"The judge's move gains {average(gains)} points on the true deal. It claimed {fmean(claimed):.2f}.")
    print(f"One seat's round is graded in {spread(seconds)}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--game", type=Game, choices=Game, default=Game.CLASSIC)
    parser.add_argument("--players", type=int, choices=PLAYERS, default=4)
    parser.add_argument("--rounds", type=at_least(2), default=100)
    parser.add_argument("--seed", type=at_least(0), default=0)
    options = parser.parse_args()
    rules, rng = replace(GAMES[options.game], players=options.players), Random(options.seed)
    grades: dict[str, Grades] = defaultdict(Grades)
    hint_seconds = []
    for by_level in tqdm(islice(rounds(rules, options.seed), options.rounds), total=options.rounds, disable=None):
        for level, played in by_level.items():
            grade(played, grades[level], rng)
        round_, seat, totals = by_level["medium"]
        for at in by_level["medium"].choices()[::3]:
            start = time.process_time()
            judge(round_.before(at).view(seat, totals), rng)
            hint_seconds.append(time.process_time() - start)
    report(grades)
    print(f"A hint takes {spread(hint_seconds)}")


if __name__ == "__main__":
    main()
