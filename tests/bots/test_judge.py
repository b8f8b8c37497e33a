from collections import Counter
from dataclasses import replace
from random import Random

import numpy as np
import pytest

from games.bots import thinking
from games.bots.classic import LEAD
from games.bots.judge import REVIEW_EFFORT, Option, judge, par
from games.bots.judge.hidden_hands import likely_tables, share_out
from games.bots.judge.judgement import FIRST_LOOK
from games.bots.network.sides import among, as_bits
from games.rules import CLASSIC, DECK, PASS, Grid, Rules, SeatView
from tests.bots.certainties import CERTAINTIES
from tests.positions import cards, has_a_choice, random_round, with_hidden_cards_swapped

CHOICES = [round_ for seed in range(3) for round_ in random_round(seed) if has_a_choice(round_)]
OPENING, KING_OR_QUEEN, COURT_CARDS = (view for view, _ in CERTAINTIES.values())


def test_every_playable_card_is_valued_best_first_and_hidden_cards_change_nothing():
    for round_ in CHOICES[::8]:
        view = round_.view(round_.turn)
        judgement = judge(view, Random(1), effort=1)
        costs = [option.cost for option in judgement.options]
        assert sorted(option.card for option in judgement.options) == list(view.playable)
        assert costs == sorted(costs)
        assert costs[0] == 0
        swapped = with_hidden_cards_swapped(round_, view.seat, Random(2))
        assert judgement == judge(swapped.view(view.seat), Random(1), effort=1)


@pytest.mark.parametrize("name", CERTAINTIES)
def test_the_judge_finds_a_card_that_is_beyond_doubt(name):
    view, card = CERTAINTIES[name]
    best, other = judge(view, Random(1), REVIEW_EFFORT).options
    assert (best.card, best.is_mistake, other.is_mistake) == (card, False, True)


def test_a_clear_result_overrules_hard(monkeypatch):
    monkeypatch.setattr("games.bots.judge.judgement.favourite", lambda view: cards("J♠")[0])
    assert (judge(COURT_CARDS, Random(1)).options[0].card,) == cards("J♥")


def test_effort_is_spent_only_while_the_played_cards_verdict_is_in_doubt(monkeypatch):
    first_look = judge(COURT_CARDS, Random(1), FIRST_LOOK)
    best, other = first_look.options
    monkeypatch.setattr("games.bots.judge.judgement.MISTAKE", other.cost)
    assert judge(COURT_CARDS, Random(1), REVIEW_EFFORT, played=best.card) == first_look
    assert judge(COURT_CARDS, Random(1), REVIEW_EFFORT, played=other.card).options[1].margin < other.margin


def test_the_margin_covers_the_spread_between_gradings():
    gradings = [judge(COURT_CARDS, Random(seed), effort=3000).options[1] for seed in range(20)]
    spread = np.std([option.cost for option in gradings])
    assert 1.3 * spread < np.mean([option.margin for option in gradings]) < 3.5 * spread


@pytest.mark.parametrize(("cost", "margin", "is_mistake"), [(3, 1, True), (3, 4, False), (0.5, 0.1, False)])
def test_a_mistake_is_both_costly_and_beyond_the_noise(cost, margin, is_mistake):
    assert Option(LEAD, cost, margin, "").is_mistake == is_mistake


def test_the_last_card_leaves_no_penalty_to_expect():
    last = list(random_round(1))[-2]
    judgement = judge(last.view(last.turn), Random(1))
    assert (judgement.expected, judgement.options[0].reason) == (0, "is your last card")


def test_the_lead_can_be_judged():
    first = next(random_round(1))
    assert [option.card for option in judge(first.view(first.turn), Random(1), effort=1).options] == [LEAD]


def test_a_view_that_cannot_be_judged_says_why():
    with pytest.raises(ValueError, match="nothing to judge"):
        judge(replace(OPENING, seat=1), Random(1))
    with pytest.raises(ValueError, match="7♦ cannot be played"):
        judge(OPENING, Random(1), played=LEAD)
    with pytest.raises(ValueError, match="No deal agrees"):
        judge(replace(OPENING, hand=frozenset(cards("7♣ 7♠"))), Random(1))


@pytest.mark.parametrize("ask", [judge, par])
@pytest.mark.parametrize("rules", [Rules(players=5), Rules(ace_high=True)])
def test_another_game_is_refused(ask, rules):
    with pytest.raises(ValueError, match="only the classic game for four"):
        ask(replace(OPENING, rules=rules), Random(1))


def test_a_long_match_is_judged_as_the_end_of_one_to_100():
    def verdicts(target, totals):
        round_ = replace(CHOICES[5], rules=CLASSIC.lasting(target=target))
        view = round_.view(round_.turn, totals)
        return judge(view, Random(1), effort=1), thinking.pars(round_.before(0), 0, totals)

    assert verdicts(500, (470, 495, 460, 475)) == verdicts(100, (70, 95, 60, 75))


def test_guessed_hands_agree_with_the_counts_and_with_every_pass():
    passes = 0
    for round_ in CHOICES[::2]:
        view = round_.view(round_.turn)
        hands = likely_tables(view, 20, np.random.default_rng(1)).hands
        assert (hands.sum(axis=0) == as_bits(among(set(DECK) - view.grid.down))).all()
        for step, hand in enumerate(hands):
            seat = (view.seat + step) % 4
            assert (np.bitwise_count(hand).sum(axis=0) - (hand[::2] & 1).sum(axis=0) == view.counts[seat]).all()
            for index, move in enumerate(view.moves):
                if move is PASS and view.movers[index] == seat:
                    passes += 1
                    assert not (hand & as_bits(among(Grid.after(view.moves[:index], CLASSIC).playable(DECK)))).any()
    assert passes


def test_a_deal_is_as_likely_as_the_product_of_its_odds():
    odds = [np.array([3.0, 1, 0]), np.array([1.0, 1, 1]), np.array([0.0, 1, 1])]
    deals = Counter(map(tuple, share_out(odds, [1, 1, 1], 7000, np.random.default_rng(1)).T))
    assert deals == pytest.approx({(0, 1, 2): 3000, (0, 2, 1): 3000, (1, 0, 2): 1000}, rel=0.08)


def test_the_guesses_beat_chance():
    right = []
    for round_ in CHOICES:
        guessed = likely_tables(round_.view(round_.turn), 50, np.random.default_rng(1)).hands[1]
        true = as_bits(among(round_.hand((round_.turn + 1) % 4)))
        right.append(np.bitwise_count(guessed & true).sum() / np.bitwise_count(guessed).sum())
    assert np.mean(right) > 0.36


@pytest.mark.parametrize("seat", [0, 3])
def test_par_is_low_for_middle_cards_and_high_for_court_cards(seat):
    def par_of(hand):
        view = SeatView(seat=seat, hand=frozenset(cards(hand)), leader=1, moves=(), totals=(0, 0, 0, 0))
        return par(view, Random(1), effort=5000)

    assert par_of("5♣ 6♣ 7♣ 8♣ 6♥ 7♥ 8♥ 6♦ 8♦ 6♠ 7♠ 8♠ 9♠") < 3
    assert par_of("J♣ Q♣ K♣ J♥ Q♥ K♥ J♦ Q♦ K♦ J♠ Q♠ K♠ 2♠") > 30


def test_par_is_the_same_from_any_view_of_the_round():
    first, *_, last = random_round(2)
    assert par(first.view(1), Random(1), effort=2000) == par(last.view(1), Random(1), effort=2000)
