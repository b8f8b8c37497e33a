"""Plays bots against each other on the same deals from every seat, and prints their shares of the wins."""

import argparse
import json
from math import ceil
from pathlib import Path

from tqdm import tqdm

from games.bots import arguments
from games.bots.arena import saving
from games.bots.arena.contest import Contest
from games.bots.arena.contest_report import ContestReport
from games.bots.arena.costliest import MAX_CHOICES_JUDGED, costliest_first, mistake_in
from games.bots.arena.failures import BotFailed
from games.bots.arena.workers import results, workers
from games.bots.arguments import at_least, fail
from games.rules import Game, Refused
from games.words.language import ENGLISH, spelled
from games.words.refusals import sentence_for


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("bots", nargs="+", type=str.strip, metavar="BOT", help=f"{arguments.BOTS}; the last fills the empty seats")
    add("--game", type=arguments.game, default=Game.CLASSIC, help=f"{', '.join(Game)} (default: %(default)s)")
    add("--players", type=arguments.players, metavar="N", help="three to eight (default: four)")
    add("--house", type=arguments.house_rules, default={}, metavar="JSON", help=f"such as {arguments.HOUSE_EXAMPLE}")
    add("--matches", type=at_least(1), default=1000, help="rounded up to a multiple of the players (default: 1000)")
    add("--seed", type=at_least(0), default=0, help="settles every deal (default: %(default)s)")
    add("--jobs", type=at_least(1), help="processes to play in (default: one for each core)")
    arguments.add_timeout(parser)
    add("--costliest", type=at_least(0), default=0, metavar="N", help="shows the first bot's N costliest choices")
    add("--records", type=Path, metavar="FOLDER", help="saves each match's record there")
    add("--json", action="store_true", help="prints the result as JSON")


def run(options: argparse.Namespace) -> int:
    names: list[str] = options.bots
    try:
        rules = arguments.rules_from(options.game, options.players, options.house)
    except Refused as refused:
        return fail(f"--house: {sentence_for(refused, ENGLISH)}", 2)
    if not 2 <= len(names) <= rules.players:
        most = spelled(rules.players, ENGLISH)
        return fail(f"Name two to {most} bots, not {len(names)}. The last fills the empty seats.", 2)
    line_up = names + names[-1:] * (rules.players - len(names))
    contest = Contest(line_up, rules, options.seed, options.records, names[0] if options.costliest else None)
    try:
        report = play(contest, options)
    except BotFailed as failure:
        return fail(str(failure), 1)
    except OSError as error:
        return fail(f"{error.filename}: {error.strerror}." if error.filename else f"{error}.", 1)
    except KeyboardInterrupt:
        return fail("Stopped.", 130)
    print(json.dumps(report.as_json(), indent=2) if options.json else report.as_text())
    return 0


def play(contest: Contest, options: argparse.Namespace) -> ContestReport:
    if contest.records:
        saving.prepare(contest.records)
    players = contest.rules.players
    count = ceil(options.matches / players)
    # With `disable=None` there is no bar unless the output is a terminal.
    with workers(options.jobs, options.timeout, prints_to_stderr=options.json) as pool:
        playing = results(pool, contest.from_every_seat, range(count))
        rotations = list(tqdm(playing, total=count, unit=" matches", unit_scale=players, disable=None))
        choices = rotations[0].choices[:MAX_CHOICES_JUDGED]
        found = results(pool, mistake_in, choices)
        judging = tqdm(found, total=len(choices), unit=" choices", disable=not choices or None)
        return ContestReport(
            options.game, contest, rotations, len(choices), costliest_first(judging), options.costliest
        )
