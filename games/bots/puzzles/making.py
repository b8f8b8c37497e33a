"""Makes the starter drills, from the Easy bot's mistakes as the judge finds them."""

import argparse
import json
from collections import Counter
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from multiprocessing import get_context
from pathlib import Path
from random import Random

from tqdm import tqdm

from games.bots import bot_for, thinking
from games.bots.arena.costliest import choices_in
from games.bots.arena.matches import play_match
from games.bots.arguments import at_least
from games.bots.grades import GradedChoice
from games.bots.processes import follow_parent
from games.bots.puzzles import STARTERS, Puzzle
from games.bots.reasons import in_favour
from games.bots.reasons.habits import Habit
from games.rules import CLASSIC, Move, SeatView
from games.rules.remarks import Effect

ROUNDS, MAX_PUZZLES_PER_THEME = 1500, 60


def found_in(seed: int, number: int) -> list[Puzzle]:
    """Plays one round, and returns the puzzles among Easy's mistakes in it.

    It is a match's first round, so that a newcomer need not weigh the score.
    """
    seat = number % CLASSIC.players
    hard, rng = bot_for("hard"), Random(f"{seed} {number}")
    bots = [bot_for("easy" if each == seat else "medium") for each in CLASSIC.seats]
    choices = choices_in(number, [next(play_match(bots, f"drills {seed} {number}"))], seat)
    doubtful = [(each.view, each.played) for each in choices if each.played != hard.choose(each.view, rng)]
    clear = [(view, first) for view, first in _graded(doubtful, rng) if first.is_clear_mistake]
    again = _graded([(view, first.played.move) for view, first in clear], rng)
    puzzles = (Puzzle.agreed(view, first, second) for (view, first), (_, second) in zip(clear, again, strict=True))
    return [puzzle for puzzle in puzzles if puzzle and _teaches(puzzle)]


def _graded(choices: list[tuple[SeatView, Move]], rng: Random) -> Iterator[tuple[SeatView, GradedChoice]]:
    for (view, played), options in zip(choices, thinking.grade(choices, rng), strict=True):
        yield view, GradedChoice.from_json(options, played, CLASSIC)


def _teaches(puzzle: Puzzle) -> bool:
    """Tells whether the puzzle has a theme, and a reason that a player can check against any other answer."""
    view, best = puzzle.view, puzzle.best
    effects = [in_favour(best, move, view).effect for move in view.legal if move != best]
    return puzzle.theme is not Habit.OTHER and Effect.CAME_OUT_BETTER not in effects


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=at_least(1), default=ROUNDS, help="rounds to search (default: %(default)s)")
    parser.add_argument("--seed", type=at_least(0), default=0, help="settles every deal (default: %(default)s)")
    parser.add_argument("--output", type=Path, default=STARTERS, help="by default, the file that the site reads")
    options = parser.parse_args()
    by_theme: dict[Habit, list[Puzzle]] = {theme: [] for theme in Habit}
    with ProcessPoolExecutor(None, get_context("spawn"), follow_parent) as pool:
        for found in tqdm(pool.map(partial(found_in, options.seed), range(options.rounds)), total=options.rounds):
            for puzzle in found:
                by_theme[puzzle.theme].append(puzzle)
    kept = [puzzle for puzzles in by_theme.values() for puzzle in puzzles[:MAX_PUZZLES_PER_THEME]]
    kept.sort(key=lambda puzzle: (len(puzzle.view.legal), puzzle.key))
    options.output.write_text("".join(f"{json.dumps(puzzle.as_json())}\n" for puzzle in kept))
    for theme, count in Counter(puzzle.theme for puzzle in kept).items():
        print(f"{theme}: {count}")


if __name__ == "__main__":
    main()
