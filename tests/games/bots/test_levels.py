import subprocess
import sys
from random import Random

import pytest

from games.bots import LEVELS, bot_for
from tests.positions import cards, diagram, has_a_choice, random_round, with_hidden_cards_swapped

CHOICES = [round_ for seed in range(4) for round_ in random_round(seed) if has_a_choice(round_)]


@pytest.mark.parametrize("level", LEVELS)
def test_a_bot_plays_a_legal_card_that_owes_nothing_to_hidden_ones(level):
    for round_ in CHOICES:
        seat = round_.turn
        card = bot_for(level).choose(round_.view(seat), Random(1))
        assert card in round_.view(seat).legal
        assert card == bot_for(level).choose(with_hidden_cards_swapped(round_, seat, Random(2)).view(seat), Random(1))


@pytest.mark.parametrize("level", ["medium", "hard"])
def test_a_bot_opens_its_own_suit_and_sits_on_a_lone_seven(level):
    view = diagram("""
        ♦  . . . . . . 7 . . . . . .
        hand  A♣ 2♣ 4♣ 7♣ 10♣ J♣ Q♣ K♣ 2♥ 3♥ 2♦ 3♦ 7♠
    """)
    assert (bot_for(level).choose(view, Random(1)),) == cards("7♣")


def test_an_unknown_level_lists_the_known_ones():
    with pytest.raises(ValueError, match="easy, medium, hard"):
        bot_for("expert")


def test_bots_run_from_a_view_message_without_django():
    program = """
import random, sys
from games.bots import bot_for
from games.rules import SeatView
view = {"you": 2, "leader": 0, "moves": ["7D", "8D"], "seats": [{"total": 0}] * 4,
        "hand": "AC 2C 3C 4C KC AH 2H QH KH 6D AS 2S KS".split()}
print(bot_for("hard").choose(SeatView.from_json(view), random.Random(1)), "django" in sys.modules)
"""
    assert subprocess.check_output([sys.executable, "-c", program], text=True) == "6D False\n"
