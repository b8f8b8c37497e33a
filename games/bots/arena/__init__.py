"""Plays bots against each other on the same deals from every seat, and prints their shares of the wins."""

import argparse
import sys
from concurrent.futures.process import BrokenProcessPool
from math import ceil

from tqdm import tqdm

from games.bots.arena.contest import Standing, contest, standing
from games.bots.arena.entrants import BotFailed, entrant
from games.bots.arguments import at_least
from games.bots.classic import SEATS


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "bots",
        nargs="+",
        metavar="BOT",
        help="two to four of easy, medium, hard or module:callable(view, rng); the last fills the empty seats",
    )
    parser.add_argument(
        "--matches", type=at_least(1), default=1000, help="rounded up to a multiple of four (default: %(default)s)"
    )
    parser.add_argument("--seed", type=at_least(0), default=0, help="settles every deal (default: %(default)s)")
    parser.add_argument("--jobs", type=at_least(1), help="processes to play in (default: one for each core)")


def run(options: argparse.Namespace) -> int:
    names: list[str] = options.bots
    if not 2 <= len(names) <= len(SEATS):
        return complain(f"Name two to four bots, not {len(names)}. The last fills the empty seats.", 2)
    line_up = names + names[-1:] * (len(SEATS) - len(names))
    seeds = [f"{options.seed} {number}" for number in range(ceil(options.matches / len(SEATS)))]
    try:
        for name in names:
            entrant(name)
        playing = contest(line_up, seeds, options.jobs)
        # No bar when the output is not a terminal.
        results = list(tqdm(playing, total=len(seeds), unit=" matches", unit_scale=len(SEATS), disable=None))
    except BotFailed as failure:
        return complain(str(failure), 1)
    except BrokenProcessPool:
        return complain("A process died in the middle of a match: a bot may have crashed or run out of memory.", 1)
    except KeyboardInterrupt:
        return complain("Stopped.", 130)
    print(f"{len(seeds) * len(SEATS):,} matches. Wins are for one seat, so par is 25%.")
    print(table({name: standing([result[name] for result in results]) for name in line_up}, line_up))
    return 0


def complain(message: str, status: int) -> int:
    print(message, file=sys.stderr)
    return status


def table(standings: dict[str, Standing], line_up: list[str]) -> str:
    width = max(map(len, line_up))
    lines = [f"{'bot':<{width}}  seats    wins      95% interval  penalty a round"]
    for name, (wins, low, high, penalty) in standings.items():
        interval = f"{low:.1%} to {high:.1%}"
        lines.append(f"{name:<{width}}  {line_up.count(name):>5}  {wins:>6.1%}  {interval:>16}  {penalty:>15.1f}")
    return "\n".join(lines)
