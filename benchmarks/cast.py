"""Measures each bot's strength and habit in the arena, and saves the figures that the opponents' pages show."""

import argparse
import json
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from itertools import combinations
from random import Random
from statistics import fmean

from games.bots.arena.contest import Contest
from games.bots.arena.costliest import Decision, choices_in
from games.bots.arena.matches import play_match
from games.bots.arena.standings import win_rate
from games.bots.cast import CAST, HARD, Habit
from games.bots.levels import BOTS, bot_for
from games.bots.measured import FIGURES, Measured
from games.bots.network.leanings import leanings
from games.bots.network.seen import seen_in
from games.bots.network.sides import sides_for
from games.rules import GAMES, Game, Move, SeatView

MATCHES_WATCHED = 50


def choices_of(name: str, game: Game, matches: int = MATCHES_WATCHED) -> list[Decision]:
    line_up = [bot_for(name), *[bot_for("medium")] * 3]
    played = (list(play_match(line_up, f"habit {match}", GAMES[game])) for match in range(matches))
    return [choice for rounds in played for choice in choices_in(0, rounds, 0)]


def liked_moves(habit: Habit, view: SeatView) -> set[Move]:
    liked = leanings(habit, seen_in(view))
    return {move for move in view.legal if liked[sides_for(view.rules).row_of(move), 0]}


def habit_shares(name: str, habit: Habit, game: Game) -> list[float]:
    """Returns how often the bot followed the habit where it could show, and how often Hard would have."""
    followed = [
        (choice.played in liked, HARD.choose(choice.view, Random(0)) in liked)
        for choice in choices_of(name, game)
        if 0 < len(liked := liked_moves(habit, choice.view)) < len(choice.view.legal)
    ]
    return [round(fmean(each), 3) for each in zip(*followed, strict=True)]


def measure(matches: int, name: str) -> Measured:
    contest = Contest([name, *["medium"] * 3])
    wins, low, high, _ = win_rate([contest.from_every_seat(each).results[name] for each in range(matches // 4)])
    habit = CAST[name].habit if name in CAST else None
    game = Game.SHICHI_NARABE if habit is Habit.BLUFFS_PASSES else Game.CLASSIC
    own, hards = habit_shares(name, habit, game) if habit else (None, None)
    return Measured(matches, round(wins, 3), round(low, 3), round(high, 3), own, hards, game)


def differences(views: list[SeatView]) -> dict[tuple[str, str], float]:
    """Returns the share of these choices on which each pair differ. They get the same luck, so that is not why."""
    moves = {name: [bot.choose(view, Random(at)) for at, view in enumerate(views)] for name, bot in CAST.items()}
    return {
        (one, other): fmean(ours != theirs for ours, theirs in zip(moves[one], moves[other], strict=True))
        for one, other in combinations(CAST, 2)
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--matches", type=int, default=1000)
    with ProcessPoolExecutor() as pool:
        figures = dict(zip(BOTS, pool.map(partial(measure, parser.parse_args().matches), BOTS), strict=True))
    FIGURES.write_text(json.dumps({name: each._asdict() for name, each in figures.items()}, indent=2) + "\n")
    print(FIGURES.read_text())
    apart = differences([choice.view for choice in choices_of("medium", Game.CLASSIC)])
    pair = min(apart, key=apart.__getitem__)
    print(f"The most alike, {' and '.join(pair)}, differ in {apart[pair]:.1%} of choices.")


if __name__ == "__main__":
    main()
