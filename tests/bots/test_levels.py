import os
import subprocess
import sys
from dataclasses import replace
from random import Random

import pytest

from games.bots import LEVELS, bot_for
from tests.bots.certainties import CERTAINTIES
from tests.positions import has_a_choice, random_round, with_hidden_cards_swapped

CHOICES = [round_ for seed in range(4) for round_ in random_round(seed) if has_a_choice(round_)]


@pytest.mark.parametrize("level", LEVELS)
def test_a_bot_plays_a_legal_card_that_owes_nothing_to_hidden_ones(level):
    for round_ in CHOICES:
        seat = round_.turn
        card = bot_for(level).choose(round_.view(seat), Random(1))
        assert card in round_.view(seat).legal
        assert card == bot_for(level).choose(with_hidden_cards_swapped(round_, seat, Random(2)).view(seat), Random(1))


@pytest.mark.parametrize("level", ["medium", "hard"])
@pytest.mark.parametrize("name", CERTAINTIES)
def test_a_bot_finds_a_card_that_is_beyond_doubt(level, name):
    view, card = CERTAINTIES[name]
    assert bot_for(level).choose(view, Random(1)) == card


def test_easy_mostly_opens_its_own_suit_but_sometimes_gives_a_seven_away():
    view, card = CERTAINTIES["open your long suit and sit on a lone seven"]
    assert 50 < sum(bot_for("easy").choose(view, Random(seed)) == card for seed in range(100)) < 95


def test_hard_plays_differently_as_the_match_nears_its_end():
    views = [round_.view(round_.turn) for round_ in CHOICES]
    late = [replace(view, totals=(70, 95, 60, 75)) for view in views]
    hard = bot_for("hard")
    assert [hard.choose(view, Random(1)) for view in views] != [hard.choose(view, Random(1)) for view in late]


def test_hard_plays_the_same_from_any_seat():
    hard = bot_for("hard")
    for round_ in CHOICES:
        view = round_.view(round_.turn, (70, 95, 60, 75))
        moved = replace(view, seat=(view.seat + 1) % 4, leader=(view.leader + 1) % 4, totals=(75, 70, 95, 60))
        assert hard.choose(view, Random(1)) == hard.choose(moved, Random(1))


def test_an_unknown_level_lists_the_known_ones():
    with pytest.raises(ValueError, match="easy, medium, hard"):
        bot_for("expert")


def test_numpy_waits_for_hards_first_choice_and_then_starts_no_threads():
    program = """
import random, sys, psutil
import games.bots.arena, games.bots.training
from tests.bots.certainties import CERTAINTIES
print("numpy" in sys.modules)
games.bots.bot_for("hard").choose(next(iter(CERTAINTIES.values()))[0], random.Random(1))
print("numpy" in sys.modules, psutil.Process().num_threads())
"""
    unset = {name: value for name, value in os.environ.items() if not name.endswith("_THREADS")}
    assert subprocess.check_output([sys.executable, "-c", program], text=True, env=unset) == "False\nTrue 1\n"
