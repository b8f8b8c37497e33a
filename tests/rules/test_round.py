import pytest

from games.rules import Reason, Refused, parse_move
from games.words.language import ENGLISH
from games.words.refusals import sentence_for
from tests.positions import after, moves, refused, suit_each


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
    with refused("made no choice"):
        round_.undo(0).undo(0).undo(0)


def test_a_round_prints_neither_its_hands_nor_its_moves_which_may_be_face_down():
    assert repr(after(suit_each(), "7♦")) == "Round(number=1, leader=2)"
