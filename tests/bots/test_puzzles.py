import json
import subprocess
import sys
from collections import Counter
from dataclasses import replace
from random import Random

import pytest

from games.bots import thinking
from games.bots.grades import GradedChoice
from games.bots.puzzles import Puzzle, starters
from games.bots.puzzles.making import found_in
from games.bots.reasons.habits import Habit, habit_behind
from games.rules import CLASSIC


def graded(puzzle, seed):
    [options] = thinking.grade([(puzzle.view, puzzle.tempting)], Random(seed))
    return GradedChoice.from_json(options, puzzle.tempting, CLASSIC)


def test_there_are_a_few_hundred_starters_and_each_is_a_real_choice_under_its_theme():
    themes = Counter(puzzle.theme for puzzle in starters().values())
    assert (themes.total() >= 200, len(themes) >= 4, Habit.OTHER in themes) == (True, True, False)
    for puzzle in starters().values():
        assert len({puzzle.best, puzzle.tempting} & set(puzzle.view.legal)) == 2
        assert habit_behind(puzzle.tempting, puzzle.best, puzzle.view) is puzzle.theme


@pytest.mark.slow
def test_the_judge_that_ships_still_agrees_with_the_starters():
    sample = Random(0).sample(list(starters().values()), 20)
    assert sum(graded(puzzle, "a third time").best.move == puzzle.best for puzzle in sample) >= 19


def test_two_gradings_must_agree_that_one_move_alone_is_best():
    gradings = ((each, graded(each, 0)) for each in starters().values() if len(each.view.legal) == 3)
    puzzle, clear = next((each, grading) for each, grading in gradings if grading.is_clear_mistake)
    third = next(each for each in clear.options[1:] if each is not clear.played)
    tied = GradedChoice((clear.best, replace(third, is_worse=False), clear.played), clear.played)
    other_best = GradedChoice((third, replace(clear.best, is_worse=True), clear.played), clear.played)
    slip = replace(clear, played=replace(clear.played, is_mistake=False))
    assert Puzzle.agreed(puzzle.view, clear, clear) == puzzle
    for doubt in (tied, other_best, slip):
        assert Puzzle.agreed(puzzle.view, clear, doubt) is Puzzle.agreed(puzzle.view, doubt, clear) is None


@pytest.mark.slow
def test_the_command_finds_the_same_starters_each_time(tmp_path):
    seed, found = next((seed, found) for seed in range(50) if (found := found_in(seed, 0)))
    output = tmp_path / "starters.jsonl"
    options = ["--rounds", "1", "--seed", str(seed), "--output", output]
    subprocess.run([sys.executable, "-m", "games.bots.puzzles.making", *options], check=True)
    assert {Puzzle.from_json(json.loads(line)) for line in output.read_text().splitlines()} == set(found)
