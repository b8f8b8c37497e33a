"""Measures how often a beginner, and a player who follows the usual advice, wins each stop of the tour."""

import argparse
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from statistics import fmean

from games.bots import bot_for
from games.bots.arena.matches import play_match
from games.features.tour.stops import STOPS
from games.rules import places_of


def share_won(matches: int, level: str, number: int) -> float:
    """A shared first place wins a stop, so it counts whole."""
    stop = STOPS[number - 1]
    bots, rules = [bot_for(name) for name in (level, *stop.opponents)], stop.rules
    played = (play_match(bots, f"{stop.key} {match}", rules) for match in range(matches))
    return fmean(places_of(rules.totals([round_.penalties for round_ in rounds]))[0] == 1 for rounds in played)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--matches", type=int, default=400)
    parser.add_argument("--level", default="medium", help="easy stands for a beginner, and medium for the advice")
    parser.add_argument("stops", type=int, nargs="*", default=range(1, len(STOPS) + 1))
    options = parser.parse_args()
    with ProcessPoolExecutor() as pool:
        shares = pool.map(partial(share_won, options.matches, options.level), options.stops)
        for number, share in zip(options.stops, shares, strict=True):
            print(f"{number:>2} {STOPS[number - 1].key:<12} {share:.0%}", flush=True)


if __name__ == "__main__":
    main()
