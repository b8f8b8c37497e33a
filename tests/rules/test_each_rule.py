"""A drawn position for each rule in which one game differs from another."""

from dataclasses import replace

import pytest

from games.rules import OUT, PASS, Opening, Rules
from tests.positions import after, cards, diagram, drawn, legal, moves, refused, suit_each


@pytest.mark.parametrize(("opening", "seat"), [("7C", 0), ("7H", 1), ("7D", 2), ("7S", 3)])
def test_the_holder_of_the_opening_seven_must_lead_it_even_with_passes_to_spare(opening, seat):
    round_ = suit_each(Rules.from_json({"opening": opening, "passing": "three"}))
    assert (round_.turn, legal(round_)) == (seat, cards(opening))
    with refused("may not pass"):
        round_.play(seat, PASS)


def test_where_any_seven_opens_the_lead_goes_round_and_a_leader_with_none_passes():
    first = drawn(
        """
        hand  6♦ 8♦
        hand  7♣ 7♠ 8♠
        hand  7♦
        """,
        opening="any",
    )
    assert (legal(first), legal(after(first, "pass"))) == ((PASS,), cards("7♣ 7♠"))
    assert [replace(first, number=number).turn for number in (1, 2, 3, 4)] == [0, 1, 2, 0]


def test_where_all_sevens_are_laid_whoever_had_the_diamond_moves():
    round_ = suit_each(Rules(opening=Opening.ALL))
    assert (round_.moves, round_.movers, round_.counts) == (cards("7♣ 7♥ 7♦ 7♠"), (0, 1, 2, 3), (12,) * 4)
    assert (round_.turn, legal(round_)) == (2, cards("6♦ 8♦"))
    with refused("made no choice"):
        round_.undo(2)


@pytest.mark.parametrize(("ace_high", "fits"), [(False, "A♣"), (True, "A♦")])
def test_a_high_ace_follows_the_king_and_not_the_two(ace_high, fits):
    view = diagram(
        """
        ♣  2 3 4 5 6 7 . . .  . . .
        ♦  . . . . . 7 8 9 10 J Q K
        hand  A♣ A♦
        """,
        rules=Rules(ace_high=ace_high),
    )
    assert view.legal == cards(fits)


def test_an_eight_waits_for_its_six():
    round_ = drawn(
        """
        ♣  . . . . . . 7 . . . . . .
        ♦  . . . . . 6 7 . . . . . .
        hand  8♣ 8♦
        hand  6♣
        hand  2♥
        """,
        six_first=True,
    )
    assert legal(round_) == cards("8♦")
    with refused("The 8♣ needs the 6♣ first."):
        after(round_, "8♣")


ENDS = """
    ♣  . . 3 4 5 6 7 . . .  . . .
    ♦  . . . . . . 7 8 9 10 J Q .
    ♠  . . . . . . 7 8 9 10 J Q .
    hand  2♣ K♦ K♠ 8♣
    hand  A♣
    hand  2♥
"""


def test_an_end_card_earns_an_extra_turn_and_they_chain():
    round_ = drawn(ENDS, play_again=True)
    assert [after(round_, text).turn for text in ("K♦", "K♦ K♠", "K♦ K♠ 8♣", "2♣")] == [0, 0, 1, 1]
    assert legal(after(round_, "K♦")) == moves("2♣ 8♣ K♠ pass")
    assert after(drawn(ENDS), "K♦").turn == 1


def test_with_the_ace_high_the_two_is_an_end_and_the_king_is_not():
    round_ = drawn(ENDS, play_again=True, ace_high=True)
    assert [after(round_, text).turn for text in ("2♣", "K♦")] == [0, 1]


@pytest.mark.parametrize("passing", ["chip", "token", "three"])
def test_declining_an_extra_turn_costs_and_counts_nothing(passing):
    round_ = drawn(ENDS, play_again=True, passing=passing)
    declined = after(round_, "K♦ pass")
    assert (declined.turn, declined.for_passes, declined.passes_left) == (1, (0, 0, 0), round_.passes_left)


def test_a_last_card_earns_no_extra_turn():
    round_ = after(drawn(ENDS, play_again=True, values="places"), "2♣ A♣")
    assert (round_.turn, round_.is_extra_turn) == (2, False)


STUCK = """
    ♦  . . . . . . 7 . . . . . .
    hand  8♦ 9♦ Q♦
    hand  A♥ K♥
    hand  10♦ J♦ 2♠
"""


@pytest.mark.parametrize(("passing", "penalties"), [("free", (0, 11, 2)), ("chip", (1, 14, 3)), ("token", (0, 36, 2))])
def test_what_passes_cost(passing, penalties):
    round_ = drawn(STUCK, passing=passing)
    with refused("may not pass while you can play"):
        after(round_, "pass")
    assert after(round_, "8♦ pass pass  9♦ pass 10♦  pass pass J♦  Q♦").penalties == penalties


def test_the_token_costs_even_the_player_who_goes_out():
    round_ = drawn(
        """
        ♦  . . . . . . 7 . . . . . .
        hand  10♦
        hand  8♦ 2♥
        hand  9♦ 3♥
        """,
        passing="token",
    )
    assert after(round_, "pass 8♦ 9♦ 10♦").penalties == (25, 2, 3)


SPENT = """
    ♦  . . . . . . 7 8 9 . . . .
    hand  Q♦ 3♣ A♠
    hand  10♦ K♦
    hand  J♦ 6♦ 5♦
"""
NINE_PASSES = "pass " * 9


def test_three_passes_are_free_to_make_and_then_a_player_must_play():
    round_ = drawn(SPENT, passing="three")
    assert legal(after(round_, "pass")) == moves("10♦ pass")
    with refused("only when you can neither play nor pass"):
        after(round_, "out")
    with refused("used your three passes"):
        after(round_, NINE_PASSES + "pass")
    assert legal(after(round_, NINE_PASSES)) == (OUT,)
    assert legal(after(round_, NINE_PASSES + "out")) == cards("10♦")


def test_a_player_who_is_out_lays_their_cards_leaves_gaps_and_is_skipped():
    round_ = after(drawn(SPENT, passing="three"), NINE_PASSES + "out")
    assert (round_.moves[-4:], round_.movers[-4:], round_.counts) == (moves("out 3♣ Q♦ A♠"), (0,) * 4, (0, 2, 3))
    with refused("The K♦ needs the J♦ first."):
        after(round_, "K♦")
    closed = after(round_, "10♦ J♦")
    assert (closed.turn, legal(closed)) == (1, cards("K♦"))
    assert after(closed, "K♦").penalties == (14, 0, 11)


@pytest.mark.parametrize(("values", "penalties"), [("faces", (14, 10, 0)), ("places", (2, 1, 0))])
def test_the_last_one_with_cards_comes_first_and_pays_nothing(values, penalties):
    round_ = after(drawn(SPENT, passing="three", values=values), NINE_PASSES + "out 10♦ 6♦ out")
    assert (round_.is_over, *round_.winners, round_.penalties) == (True, 2, penalties)


def test_undo_takes_back_a_pass_by_choice_but_not_one_with_nothing_to_play():
    start = drawn(SPENT, passing="three")
    round_ = after(start, "pass pass pass")
    assert round_.undo(1) == after(start, "pass")
    assert len(round_.undo(0).moves) < len(start.moves)


LAST_CARDS = """
    ♦  . . . . . . 7 . . . . . .
    hand  8♦
    hand  A♥ 5♥ J♥ K♥
    hand  9♦
"""


@pytest.mark.parametrize("ace_high", [False, True])
@pytest.mark.parametrize(("values", "cost"), [("faces", 26), ("ranks", 30), ("ace_14", 43), ("cards", 4)])
def test_what_the_cards_left_in_a_hand_cost(values, cost, ace_high):
    assert after(drawn(LAST_CARDS, values=values, ace_high=ace_high), "8♦").penalties[:2] == (0, cost)


def test_for_places_the_round_is_played_on_and_passes_are_added():
    round_ = after(drawn(LAST_CARDS, values="places", passing="chip"), "8♦")
    assert (round_.turn, round_.places) == (1, (1, None, None))
    ended = after(round_, "pass 9♦")
    assert (ended.is_over, ended.places, ended.penalties) == (True, (1, 3, 2), (0, 3, 1))
