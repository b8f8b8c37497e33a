from dataclasses import replace
from random import Random
from statistics import fmean

import pytest

from games.bots import LEVELS, bot_for
from games.bots.arena.matches import play_match
from games.rules import GAMES, PASS, Rules
from tests.positions import after, any_rules, cards, diagram, drawn, moves, random_round

RULES = [*GAMES.values(), *(any_rules(Random(seed)) for seed in range(25))]
VIEWS = [
    round_.view(round_.turn)
    for seed, rules in enumerate(RULES)
    for round_ in random_round(seed, rules)
    if not round_.is_over
]


def medium(round_):
    return (bot_for("medium").choose(round_.view(round_.turn), Random(1)),)


@pytest.mark.parametrize("level", LEVELS)
def test_a_bot_makes_a_legal_move_even_when_it_has_no_choice(level):
    assert {moves("pass"), moves("out")} < {view.legal for view in VIEWS}
    for view in VIEWS:
        assert bot_for(level).choose(view, Random(1)) in view.legal


def test_easy_never_passes_by_choice():
    assert PASS not in {bot_for("easy").choose(view, Random(1)) for view in VIEWS if view.playable}


@pytest.mark.parametrize("game", GAMES)
def test_medium_pays_less_than_easy(game):
    rules, bots = GAMES[game].lasting(rounds=40), list(map(bot_for, ["medium", "easy", "easy", "easy"]))
    own, *others = rules.totals([round_.penalties for round_ in play_match(bots, "seed", rules)])
    assert own < 0.9 * fmean(others)


@pytest.mark.parametrize(("ace_high", "card"), [(False, "6♦"), (True, "8♦")])
def test_medium_heads_for_its_ace_at_whichever_end_that_is(ace_high, card):
    drawing = """
        ♦  . . . . . . 7 . . . . . .
        hand  A♦ 6♦ 8♦
    """
    assert (bot_for("medium").choose(diagram(drawing, rules=Rules(ace_high=ace_high)), Random(1)),) == cards(card)


@pytest.mark.parametrize(
    ("hand", "move"),
    [
        ("6♦ 2♥", "pass"),  # It blocks five cards.
        ("6♦ 2♦", "6♦"),  # It would block its own too.
        ("K♦ 2♥", "K♦"),  # It would block nobody.
        ("6♦ 7♥", "6♦"),  # Nobody can stop it from going out.
    ],
)
def test_medium_spends_one_of_three_passes_only_on_a_block(hand, move):
    drawing = f"""
        ♦  . . . . . . 7 8 9 10 J Q .
        hand  {hand}
        hand  2♣
        hand  2♠
    """
    assert medium(drawn(drawing, passing="three")) == moves(move)


@pytest.mark.parametrize(("hand", "move"), [("6♦ 2♥", "pass"), ("6♦ 2♦", "6♦"), ("6♦ 5♦", "6♦")])
def test_medium_takes_an_extra_turn_only_to_go_out_sooner(hand, move):
    drawing = f"""
        ♦  . . . . . . 7 8 9 10 J Q .
        hand  K♦ {hand}
        hand  2♣
        hand  2♠
    """
    assert medium(after(drawn(drawing, play_again=True), "K♦")) == moves(move)


@pytest.mark.parametrize("game", GAMES)
def test_hard_pays_less_than_easy(game):
    rules, bots = GAMES[game].lasting(rounds=24), list(map(bot_for, ["hard", "easy", "easy", "easy"]))
    own, *others = rules.totals([round_.penalties for round_ in play_match(bots, "seed", rules)])
    assert own < 0.9 * fmean(others)


def test_hard_sometimes_passes_by_choice_but_mostly_plays():
    views = [view for view in VIEWS if view.playable and PASS in view.legal]
    assert 0.05 < fmean(bot_for("hard").choose(view, Random(1)) is PASS for view in views) < 0.7


def test_hard_minds_how_many_rounds_are_left():
    views = [view for view in VIEWS if len(view.legal) > 1]

    def choice(view, number):
        moved = replace(view, rules=view.rules.lasting(rounds=9), totals=tuple(view.rules.seats), number=number)
        return bot_for("hard").choose(moved, Random(1))

    assert any(choice(view, 1) != choice(view, 9) for view in views)


def test_medium_gives_the_card_that_has_longest_to_wait():
    drawing = """
        ♦  . . . . . . 7 . . . . . .
        hand  2♦ 9♦ K♣ 6♦
        hand  2♣ 3♣
        hand  2♠ 3♠
    """
    assert medium(after(drawn(drawing, passing="given"), "6♦ pass")) == moves("give:K♣")


@pytest.mark.parametrize(("hand", "move"), [("A♦ 9♦", "drop:A♦"), ("9♦ K♦ 10♣", "drop:10♣")])
def test_medium_drops_the_card_that_loses_least_with_those_behind_it(hand, move):
    drawing = f"""
        ♦  . . . . . . 7 . . . . . .
        hand  {hand}
        hand  2♣
        hand  2♠
    """
    assert medium(drawn(drawing, passing="discard", values="ranks")) == moves(move)
