"""Teaches Hard and the judge by self-play."""

import argparse
import os
from pathlib import Path

from tqdm import tqdm

from games.bots.arguments import at_least, fail, game
from games.bots.cast import NETWORKS
from games.rules import GAMES

ROUNDS = 2_400_000


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--rounds", type=at_least(1), default=ROUNDS, help="rounds to play (default: %(default)s)")
    parser.add_argument("--seed", type=at_least(0), default=7, help="settles every deal (default: %(default)s)")
    parser.add_argument("--jobs", type=at_least(1), help="processes to play in (default: one for each core)")
    parser.add_argument("--start", type=Path, help="weights to go on from (default: random ones)")
    parser.add_argument("--game", type=game, help="the only game to learn, for four players (default: every game)")
    parser.add_argument(
        "--against", type=str.strip, metavar="BOT", help="hard, one of the cast or a weights file (default: itself)"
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
        from games.bots.network.trained import NotWeights, trained, weights_in
        from games.bots.network.weights import save
        from games.bots.training.learning import learn
        from games.bots.training.self_play import Course
    except ModuleNotFoundError as missing:
        return fail(f"Training needs {missing.name}. In the project's folder, run: pip install '.[train]'", 2)

    try:
        start = weights_in(options.start) if options.start else {}
        opponent = options.against and (NETWORKS.get(options.against.lower()) or trained(Path(options.against)))
    except NotWeights as error:
        return fail(str(error), 2)

    course = Course(GAMES.get(options.game), opponent)
    try:
        with tqdm(total=options.rounds, unit=" rounds", unit_scale=True) as progress:
            weights = learn(course, options.rounds, options.seed, options.jobs, start, progress.update)
    except KeyboardInterrupt:
        return fail("Stopped. Nothing was saved.", 130)
    save(weights, output)
    print(f"Saved the weights in {output}.")
    return 0
