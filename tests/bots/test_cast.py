from dataclasses import replace
from functools import cache
from random import Random
from statistics import fmean

import numpy as np
import pytest

from benchmarks.cast import choices_of, differences
from benchmarks.many_matches import first_ones_wins
from games.bots import bot_for
from games.bots.arena.contest import Contest
from games.bots.arena.matches import play_match
from games.bots.cast import CAST, HARD
from games.bots.levels import BOTS
from games.bots.measured import measured
from games.bots.network.favourite import playing_as
from games.bots.waiting import waiting_on
from games.rules import CLASSIC, GAMES, PASS, Card, Game, Suit
from tests.positions import with_hidden_cards_swapped


def freed(card, view):
    return len(waiting_on(card, view).theirs)


def suits_played_by(seat, view):
    """The lead is left out, since the rules choose it."""
    moves = zip(view.moves[1:], view.movers[1:], strict=True)
    return {move.suit for move, mover in moves if mover == seat and isinstance(move, Card)}


def leader(view):
    others = [(view.seat + step) % 4 for step in (1, 2, 3)]
    return min(others, key=lambda seat: (view.totals[seat], view.counts[seat]))


def laid_the_end_of(suit, view):
    row = [card for card in view.grid.down if card.suit is suit and card != view.rules.rows.lead]
    ends = [card for card in row if not view.rules.rows.beyond[card] & view.grid.down or card.rank == 7]
    seven_is_an_end = not ({6, 8} <= {card.rank for card in row})
    return any(card in view.moves_of(view.seat) for card in ends if card.rank != 7 or seven_is_an_end)


# Each habit in the players' terms, written apart from the bots' own arrays: how much it likes a move.
HABITS = {
    "pip": freed,
    "clover": lambda card, view: card.rank == 7,
    "poppy": lambda card, view: card.rank,
    "rowan": lambda card, view: card.suit in (Suit.HEARTS, Suit.DIAMONDS),
    "tansy": lambda card, view: card.rank < 7,
    "willow": lambda card, view: laid_the_end_of(card.suit, view),
    "hazel": lambda card, view: card.rank != 7,
    "foxglove": lambda move, view: move is PASS,
    "thorn": lambda card, view: card.suit not in suits_played_by(leader(view), view),
    "yew": lambda card, view: -freed(card, view),
}


@cache
def some_rounds(rules):
    return list(play_match([bot_for("medium")] * rules.players, "cast", rules.lasting(rounds=2)))


def test_every_habit_is_checked_and_every_bot_measured():
    assert HABITS.keys() == {name for name, character in CAST.items() if character.habit}
    assert all(measured(name).matches >= 1000 for name in BOTS)


@pytest.mark.parametrize("name", HABITS)
def test_each_follows_the_habit_about_as_often_as_its_page_says_and_far_more_than_hard(name):
    figures, followed = measured(name), []
    for _, _, view, played in choices_of(name, figures.game, matches=20):
        liking = {move: HABITS[name](move, view) for move in view.legal}
        if len(set(liking.values())) > 1:
            followed.append([liking[move] == max(liking.values()) for move in (played, HARD.choose(view, Random(0)))])
    own, hards = map(fmean, zip(*followed, strict=True))
    assert len(followed) > 50
    assert own == pytest.approx(figures.habit_share, abs=0.08)
    assert own > max(hards + 0.2, 0.8)


def test_any_two_differ_in_at_least_eight_choices_in_a_hundred():
    apart = differences([choice.view for choice in choices_of("medium", Game.CLASSIC, matches=8)])
    assert min(apart.values()) >= 0.08


@pytest.mark.parametrize("game", GAMES)
def test_all_play_legally_in_every_game_and_none_can_be_swayed_by_a_hidden_card(game):
    rng = Random(1)
    for round_ in some_rounds(replace(GAMES[game], players=rng.choice([3, 8]))):
        for count in rng.sample(range(5, len(round_.moves)), 6):
            earlier = replace(round_, moves=round_.moves[:count])
            if (seat := earlier.turn) is None:
                continue
            view, swapped = earlier.view(seat), with_hidden_cards_swapped(earlier, seat, rng).view(seat)
            for character in CAST.values():
                move = character.choose(view, Random(2))
                assert move in view.legal
                assert move == character.choose(swapped, Random(2))


def test_they_range_from_gentler_than_easy_upwards():
    assert measured("pip").high < measured("easy").low
    assert [measured(name).wins for name in CAST] == sorted(measured(name).wins for name in CAST)


def test_names_are_taken_in_any_case():
    assert bot_for(" Pip ") is CAST["pip"]
    assert Contest(["Pip", "yew", "yew", "yew"], CLASSIC.lasting(rounds=1)).from_every_seat(0).results["Pip"].penalty


def test_the_simulator_of_matches_gives_equals_their_share_and_a_better_player_more():
    hard, pip = (playing_as(character, np.random.default_rng(1)) for character in (HARD, CAST["pip"]))
    assert first_ones_wins([hard, hard], 40).wins == pytest.approx(0.25)
    assert first_ones_wins([hard, pip], 40).wins > 0.7
    assert first_ones_wins([pip, hard], 40).wins < 0.1


def test_oak_plays_as_hard_until_half_the_cards_have_gone_and_then_sometimes_does_not():
    agrees = {True: [], False: []}
    for choice in choices_of("medium", Game.CLASSIC, matches=4):
        oaks, hards = (bot.choose(choice.view, Random(1)) for bot in (CAST["oak"], HARD))
        agrees[len(choice.view.grid.down) >= 26].append(oaks == hards)
    assert all(agrees[False])
    assert 0.6 < fmean(agrees[True]) < 1
