"""Teaches Hard and the judge by self-play."""

import argparse
import os
from pathlib import Path
from zipfile import BadZipFile

from tqdm import tqdm

from games.bots.arguments import at_least, fail, game
from games.bots.cast import CAST, HARD, Character
from games.rules import GAMES

ROUNDS = 2_400_000


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--rounds", type=at_least(1), default=ROUNDS, help="rounds to play (default: %(default)s)")
    parser.add_argument("--seed", type=at_least(0), default=7, help="settles every deal (default: %(default)s)")
    parser.add_argument("--jobs", type=at_least(1), help="processes to play in (default: one for each core)")
    parser.add_argument("--start", type=Path, help="weights to go on from (default: random ones)")
    parser.add_argument("--game", type=game, help="the only game to learn, for four players (default: every game)")
    parser.add_argument(
        "--against", metavar="BOT", help="hard, one of the cast or a weights file, in the other seats (default: itself)"
    )
    parser.add_argument(
        "--output", type=Path, default=Path("weights.npz"), help="where to save the weights (default: %(default)s)"
    )


def run(options: argparse.Namespace) -> int:
    output: Path = options.output
    if output.is_dir() or not output.parent.is_dir() or not os.access(output.parent, os.W_OK):
        return fail(f"Cannot save to {output}: name a file in a folder that you can write to.", 2)

    # Imported here so that listing the commands needs neither NumPy nor the optional libraries.
    try:
        from games.bots.network.weights import load, save
        from games.bots.training.learning import learn
        from games.bots.training.self_play import Course
    except ModuleNotFoundError as missing:
        return fail(f"Training needs {missing.name}. In the project's folder, run: pip install '.[train]'", 2)

    try:
        start = load(options.start) if options.start else {}
    except (OSError, EOFError, ValueError, TypeError, BadZipFile):
        return fail(f"Cannot start from {options.start}: name a file that this command has saved.", 2)

    opponent = options.against and ({"hard": HARD} | CAST).get(
        options.against, Character(network=Path(options.against))
    )
    course = Course(GAMES.get(options.game), opponent)
    try:
        with tqdm(total=options.rounds, unit=" rounds", unit_scale=True) as progress:
            weights = learn(course, options.rounds, options.seed, options.jobs, start, progress.update)
    except KeyboardInterrupt:
        return fail("Stopped. Nothing was saved.", 130)
    save(weights, output)
    print(f"Saved the weights in {output}.")
    return 0
