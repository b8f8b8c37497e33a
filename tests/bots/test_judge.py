from collections import Counter
from dataclasses import replace
from itertools import islice
from random import Random

import numpy as np
import pytest

from games.bots import thinking
from games.bots.grades import MISTAKE
from games.bots.judge import REVIEW_EFFORT, Option, judge, par
from games.bots.judge.dealer import Dealer
from games.bots.judge.hidden_hands import HiddenHands
from games.bots.judge.history import DOWN, History
from games.bots.judge.judgement import FIRST_LOOK, judge_together
from games.bots.network.sides import sides_for
from games.bots.usual import stakes
from games.rules import CLASSIC, GAMES, PASS, Card, FaceDown, Grid, Passing, Round
from tests.bots.certainties import CERTAINTIES
from tests.positions import any_rules, cards, has_a_choice, random_round, with_hidden_cards_swapped

LEAD = Card.parse("7D")
CHOICES = [round_ for seed in range(3) for round_ in random_round(seed) if has_a_choice(round_)]
RULES = [*GAMES.values(), *(any_rules(Random(seed)) for seed in range(20))]
IN_ANY_GAME = [
    round_ for seed, rules in enumerate(RULES) for round_ in random_round(seed, rules) if has_a_choice(round_)
]
FACE_DOWN_RULES = [rules for rules in RULES if rules.has_face_down_moves]
WITH_SECRETS = [
    round_
    for seed, rules in enumerate([*FACE_DOWN_RULES, *[GAMES["ristiseiska_given"]] * 3])
    for round_ in random_round(seed, rules)
    if round_.tally.face_down and has_a_choice(round_)
]
OPENING, KING_OR_QUEEN, COURT_CARDS = (view for view, _ in CERTAINTIES.values())


def test_every_legal_move_is_valued_best_first_and_hidden_cards_change_nothing():
    for round_ in (each for each in IN_ANY_GAME[::37] if sum(map(bool, each.counts)) > 2):
        view = round_.view(round_.turn)
        judgement = judge(view, Random(1), effort=1)
        costs = [option.cost for option in judgement.options]
        assert Counter(option.card for option in judgement.options) == Counter(view.legal)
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
    monkeypatch.setattr("games.bots.judge.trial.favourite", lambda view: cards("J♠")[0])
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


def option(cost, margin, rules=CLASSIC):
    return Option(card=LEAD, cost=cost, margin=margin, remark=None, stakes=stakes(rules), chance=0, own_points=0)


@pytest.mark.parametrize(("cost", "margin", "is_mistake"), [(3, 1, True), (3, 4, False), (0.5, 0.1, False)])
def test_a_mistake_is_both_costly_and_beyond_the_noise(cost, margin, is_mistake):
    assert option(cost, margin).is_mistake == is_mistake


def test_a_mistake_is_in_proportion_to_what_a_round_can_cost():
    assert not option(MISTAKE, 0, GAMES["ristiseiska"]).is_mistake
    assert option(0.3, 0, GAMES["shichi_narabe"]).is_mistake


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
    with pytest.raises(ValueError, match="'pass' is not a legal move"):
        judge(OPENING, Random(1), played=PASS)
    with pytest.raises(ValueError, match="No deal agrees"):
        judge(replace(OPENING, hand=frozenset(cards("7♣ 7♠"))), Random(1))


@pytest.mark.parametrize("ending", [{"target": 500}, {"rounds": 200}])
def test_totals_of_any_size_are_judged_by_their_gaps(ending):
    def costs(*totals):
        round_ = replace(CHOICES[5], rules=CLASSIC.lasting(**ending), number=199)
        judgement = judge(round_.view(round_.turn, totals), Random(1), effort=3000)
        return [option.cost for option in judgement.options]

    assert costs(270, 295, 260, 275) == pytest.approx(costs(10, 35, 0, 15), abs=0.01)


def test_guessed_hands_agree_with_the_counts_and_with_every_pass_that_was_no_choice():
    lacked, bluffs = 0, 0
    for round_ in (each for each in IN_ANY_GAME[::3] if not each.rules.has_face_down_moves):
        view, rules = round_.view(round_.turn), round_.rules
        hands, bits_of = HiddenHands(view).tables(20, np.random.default_rng(1)).hands, sides_for(rules).of
        assert (hands.sum(axis=0) == bits_of(set(rules.deck.cards) - view.grid.down)).all()
        for step, hand in enumerate(hands[1:], 1):
            seat = (view.seat + step) % rules.players
            assert (np.bitwise_count(hand).sum(axis=0) - (hand[::2] & 1).sum(axis=0) == view.counts[seat]).all()
            for index in (index for index in view.turns_of(seat) if view.moves[index] is PASS):
                could_play = (hand & bits_of(Grid.after(view.moves[:index], rules).playable(rules.deck.cards))).any()
                if rules.passing is Passing.THREE or index in view.tally.extra_turns:
                    bluffs += could_play
                else:
                    lacked += 1
                    assert not could_play
    assert lacked
    assert bluffs


def places_in(round_):
    rules = round_.rules
    places = {card: seat for seat in rules.seats for card in round_.hand(seat)}
    places |= {card: rules.players + seat for seat in rules.seats for card in round_.dropped_by(seat)}
    return np.array([[places.get(card, DOWN)] for card in rules.deck.cards])


def test_the_cards_as_they_really_lie_are_a_guess_that_is_allowed():
    assert all(History(round_.view(round_.turn)).allows(places_in(round_))[0] for round_ in WITH_SECRETS)


def test_guesses_keep_the_counts_and_agree_with_the_given_and_dropped_cards():
    kept, refused = 0, 0
    for round_ in WITH_SECRETS:
        view, true = round_.view(round_.turn), places_in(round_)
        hidden, rng = HiddenHands(view), np.random.default_rng(1)
        guesses = hidden.guesses(10, rng)
        assert (np.sort(guesses, axis=0) == np.sort(true, axis=0)).all()
        assert hidden.history.allows(guesses).all()
        last = view.tally.face_down[-1]
        gift, receiver = view.moves[last], view.receiver(last)
        if isinstance(gift, FaceDown) and receiver not in (None, view.seat) and gift.card not in view.grid.down:
            kept += 1
            assert (guesses[view.rules.deck.cards.index(gift.card)] == receiver).all()
        true[hidden.hidden] = rng.permutation(true[hidden.hidden])
        refused += not hidden.history.allows(true)[0]
    assert kept
    assert refused > 10


def test_a_passer_who_was_given_a_card_holds_at_most_one_of_those_that_fitted():
    counts = set()
    for round_ in (each for each in WITH_SECRETS if each.moves[-2] is PASS and each.receiver(len(each.moves) - 1)):
        view = round_.view(round_.turn)
        fitting = [view.grid.fits(card) for card in view.rules.deck.cards]
        counts |= {*(HiddenHands(view).guesses(40, np.random.default_rng(1))[fitting] == view.movers[-2]).sum(axis=0)}
    assert counts == {0, 1}


def test_a_deal_is_about_as_likely_as_the_product_of_its_odds():
    odds = np.array([[3.0, 1, 0], [1, 1, 1], [0, 1, 1]])
    deals = Counter(map(tuple, Dealer(odds, np.ones(3, int)).deal(7000, np.random.default_rng(1)).T))
    assert deals == pytest.approx({(0, 1, 2): 3000, (0, 2, 1): 3000, (1, 0, 2): 1000}, rel=0.2)


def test_the_guesses_beat_chance():
    right = []
    for round_ in CHOICES:
        guessed = HiddenHands(round_.view(round_.turn)).tables(50, np.random.default_rng(1)).hands[1]
        true = sides_for(CLASSIC).of(round_.hand((round_.turn + 1) % 4))
        right.append(np.bitwise_count(guessed & true).sum() / np.bitwise_count(guessed).sum())
    assert np.mean(right) > 0.36


@pytest.mark.parametrize("seat", [0, 3])
def test_par_is_low_for_middle_cards_and_high_for_court_cards(seat):
    def par_of(hand):
        view = replace(OPENING, seat=seat, hand=frozenset(cards(hand)), leader=1, moves=())
        return par(view, Random(1), effort=5000)

    assert par_of("5♣ 6♣ 7♣ 8♣ 6♥ 7♥ 8♥ 6♦ 8♦ 6♠ 7♠ 8♠ 9♠") < 3
    assert par_of("J♣ Q♣ K♣ J♥ Q♥ K♥ J♦ Q♦ K♦ J♠ Q♠ K♠ 2♠") > 30


def test_par_is_the_same_from_any_view_of_the_round():
    first, *_, last = random_round(2)
    assert par(first.view(1), Random(1), effort=2000) == par(last.view(1), Random(1), effort=2000)


@pytest.mark.parametrize("rules", RULES[1:10])
def test_a_deals_par_is_the_seats_own_under_any_rules(rules):
    """The hand of the cards nearest the sevens is better off than that of the farthest, wherever each sits."""
    by_distance = iter(sorted(rules.deck.cards, key=lambda card: len(rules.rows.path[card])))
    deal = tuple(frozenset(islice(by_distance, size)) for size in rules.hand_sizes(2))
    nearest, farthest = (
        thinking.pars([(Round(deal, rules=rules, number=2), rules.totals([]))], seat)[0]
        for seat in (0, rules.players - 1)
    )
    assert nearest[0] < farthest[0]
    assert nearest[1] < farthest[1]


def test_choices_judged_together_each_get_their_own_verdict():
    views, best = zip(*CERTAINTIES.values(), strict=True)
    played = [next(card for card in view.playable if card != right) for view, right in zip(views, best, strict=True)]
    judgements = judge_together(list(zip(views, played, strict=True)), Random(1), REVIEW_EFFORT)
    assert tuple(judgement.options[0].card for judgement in judgements) == best
    assert all(judgement.option(card).is_mistake for judgement, card in zip(judgements, played, strict=True))
    assert judge_together([], Random(1), REVIEW_EFFORT) == []


@pytest.mark.filterwarnings("error")
def test_a_total_past_the_target_is_played_as_the_last_round():
    near, *past = (CHOICES[5].view(CHOICES[5].turn, (10, total, 30, 40)) for total in (99, 100, 300, 5000))
    expected = par(near, Random(1), effort=5000)
    for view in past:
        assert par(view, Random(1), effort=5000) == pytest.approx(expected, abs=2)
        assert judge(view, Random(1), effort=0).options[0].card in view.legal
