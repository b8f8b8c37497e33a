from functools import reduce
from random import Random

import pytest
from hypothesis import given, strategies

from games.bots.classic import SEATS
from games.rules import DECK, PASS, Reason, Refused, Round, parse_move
from games.words.language import ENGLISH
from games.words.refusals import sentence_for
from tests.positions import after, moves, random_round, refused, suit_each, with_hidden_cards_swapped

seeds = strategies.integers(0, 2**64)


def test_the_seven_of_diamonds_leads_and_play_goes_clockwise():
    assert [after(suit_each(), text).turn for text in ("", "7♦", "7♦ 7♠", "7♦ 7♠ 7♣")] == [2, 3, 0, 1]


@pytest.mark.parametrize(
    ("played", "seat", "move", "reason", "message"),
    [
        ("", 0, "7C", Reason.NOT_YOUR_TURN, "It is not your turn."),
        ("", 2, "8D", Reason.ILLEGAL, "The 7♦ must be led."),
        ("7♦", 3, "pass", Reason.ILLEGAL, "You may not pass while you can play."),
        ("7♦", 3, "8D", Reason.ILLEGAL, "You do not hold the 8♦."),
        ("7♦", 3, "9S", Reason.ILLEGAL, "The 9♠ needs the 8♠ first."),
    ],
)
def test_a_refusal_says_why(played, seat, move, reason, message):
    with pytest.raises(Refused) as refusal:
        after(suit_each(), played).play(seat, parse_move(move))
    assert (refusal.value.reason, sentence_for(refusal.value, ENGLISH)) == (reason, message)


def test_the_round_ends_the_moment_a_hand_is_empty():
    order = [face + suit for face in ("7", "8", "9", "10", "J", "Q", "K", *"654321") for suit in "DSCH"]
    round_ = after(suit_each(), " ".join(order[:48]) + " AD")
    assert (round_.turn, round_.penalties) == (None, (1, 1, 0, 1))
    with refused("The round is over"):
        round_.play(3, parse_move("AS"))
    with refused("has been scored"):
        round_.undo(2)


def test_undo_takes_back_your_last_card_and_every_turn_since():
    round_ = after(suit_each(), "7♦ 7♠ 7♣ 7♥ 8♦ 8♠ 8♣ 8♥")
    assert round_.undo(0).moves == moves("7♦ 7♠ 7♣ 7♥ 8♦ 8♠")
    assert round_.undo(0).undo(0).moves == moves("7♦ 7♠")
    with refused("not played a card"):
        round_.undo(0).undo(0).undo(0)


@given(seeds)
def test_undo_skips_passes_and_stops_at_a_card(seed):
    for round_ in random_round(seed):
        if not round_.is_over and round_.view(0).last_choice is not None:
            before = round_.undo(0)
            assert before.turn == 0
            assert PASS not in before.view(0).legal
            assert before.counts[0] == round_.counts[0] + 1


@given(seeds)
def test_cards_are_conserved(seed):
    for round_ in random_round(seed):
        hands = [round_.hand(seat) for seat in SEATS]
        assert sorted([*round_.grid.down, *(card for hand in hands for card in hand)]) == list(DECK)
        assert round_.counts == tuple(map(len, hands))


@given(seeds)
def test_a_round_always_ends_with_one_player_out(seed):
    *_, last = random_round(seed)
    assert "pass pass pass pass" not in " ".join(map(str, last.moves))
    assert last.penalties.count(0) == 1
    assert last.penalties[last.movers[-1]] == 0


@given(seeds)
def test_replay_equals_play(seed):
    *_, last = random_round(seed)
    written = [str(move) for move in last.moves]
    replayed = reduce(lambda round_, code: round_.play(round_.turn, parse_move(code)), written, Round(last.deal))
    assert replayed == last == Round(last.deal, tuple(map(parse_move, written)))


@given(seeds)
def test_a_seat_cannot_tell_when_hidden_cards_are_swapped(seed):
    for round_ in list(random_round(seed))[1:]:
        swapped = with_hidden_cards_swapped(round_, 0, Random(seed))
        assert swapped.deal != round_.deal
        assert swapped.view(0) == round_.view(0)


def test_a_round_does_not_print_its_hands():
    assert repr(after(suit_each(), "7♦")) == "Round(moves=(7♦,), number=1, leader=2)"
