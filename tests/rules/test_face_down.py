"""Drawn positions for the given card and for discards, and who sees those cards."""

import pytest

from games.rules import GIVE, PASS
from tests.positions import after, cards, drawn, legal, moves, refused


def seen(view):
    """Gives the face-down moves as a viewer is sent them."""
    return " ".join(str(view.known_moves[index]) for index in view.tally.face_down)


GIVING = drawn(
    """
    ♦  . . . . . . 7 . . . . . .
    hand  A♥ K♥ 5♦
    hand  2♥ 3♥
    hand  6♦ 2♠ 3♠
    hand  8♦ 4♠ 5♠
    """,
    passing="given",
)


def test_whoever_passes_is_given_any_card_by_the_player_before_and_play_goes_on_after_them():
    owed = after(GIVING, "pass")
    assert (owed.turn, owed.tally.owed, legal(owed)) == (3, 0, moves("give:8♦ give:4♠ give:5♠"))
    assert owed.view(3).playable == ()
    given = after(owed, "give:8♦")
    assert (given.turn, given.movers[-2:], given.counts) == (1, (0, 3), (4, 2, 3, 2))
    assert (given.hand(0), given.hand(3)) == (set(cards("A♥ K♥ 5♦ 8♦")), set(cards("4♠ 5♠")))


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("pass 8♦", "You must give a card"),
        ("pass pass", "You must give a card"),
        ("pass drop:4♠", "You must give a card"),
        ("pass give:A♥", "You do not hold the A♥"),
        ("give:A♥", "Nobody is waiting for a card"),
        ("pass give:4♠ pass give:A♥ pass", "may not pass while you can play"),
    ],
)
def test_a_card_is_given_only_when_it_is_owed_and_then_nothing_else_will_do(text, words):
    with refused(words):
        after(GIVING, text)


def test_a_card_that_fits_may_not_be_handed_on_before_its_receiver_has_had_a_turn():
    owed = after(GIVING, "pass give:8♦ pass")
    assert legal(owed) == moves("give:A♥ give:K♥ give:5♦")
    with refused("The 8♦ fits, and you have just been given it"):
        after(owed, "give:8♦")
    assert legal(after(owed, "give:A♥ 6♦ pass give:2♠ 5♦ pass")) == moves("give:K♥ give:8♦")


def test_a_card_that_does_not_fit_may_be_handed_straight_on():
    assert cards("4♠")[0] in after(GIVING, "pass give:4♠ pass give:4♠").hand(1)


def test_a_given_card_is_known_to_its_giver_and_its_receiver_alone():
    round_ = after(GIVING, "pass give:4♠ pass give:A♥")
    assert [seen(round_.view(seat)) for seat in range(4)] == [
        "give:4S give:AH",
        "give give:AH",
        "give give",
        "give:4S give",
    ]
    assert (seen(round_.public_view), round_.public_view.moves[-1]) == ("give give", GIVE)


LAST_CARDS = """
    ♦  . . . . . . 7 . . . . . .
    hand  9♦ K♥
    hand  2♥ 3♥
    hand  6♦ 2♠ 3♠
    hand  8♦
"""


def test_nobody_gives_their_last_card_and_nobody_else_gives_in_their_place():
    passed = after(drawn(LAST_CARDS, passing="given"), "pass")
    assert (passed.turn, passed.is_giving, passed.counts) == (1, False, (2, 2, 3, 1))


def test_a_player_who_has_gone_out_is_skipped_in_looking_for_the_giver():
    round_ = after(drawn(LAST_CARDS, passing="given", values="places"), "pass pass give:9♦ 6♦ 8♦ pass")
    assert (round_.turn, round_.tally.owed) == (2, 0)


def test_a_given_card_costs_whoever_is_left_with_it_and_all_then_see_it():
    ended = after(drawn(LAST_CARDS, passing="given"), "pass pass give:K♥ 6♦ 8♦")
    assert ended.penalties == (9, 15, 5, 0)
    assert {seen(view) for view in (ended.public_view, *map(ended.view, range(4)))} == {"give:KH"}


ENDS = """
    ♦  . . . . . . 7 8 9 10 J Q .
    hand  K♦ 2♥ 3♥
    hand  6♦ 4♥
    hand  2♠ 3♠
"""


def test_a_pass_in_an_extra_turn_gets_no_card():
    declined = after(drawn(ENDS, passing="given", play_again=True), "K♦ pass")
    assert (declined.turn, declined.is_giving) == (1, False)


def test_undo_takes_back_a_gift_but_not_the_pass_that_had_to_be_made():
    round_ = after(GIVING, "pass give:4♠ pass give:A♥ 6♦")
    assert round_.undo(0) == after(GIVING, "pass give:4♠ pass")
    assert round_.undo(3) == after(GIVING, "pass")


DISCARDING = """
    ♦  . . . . . . 7 . . . . . .
    hand  9♦ K♥
    hand  8♦
    hand  6♦ 10♦ 3♠
"""


def test_when_nothing_fits_any_card_is_discarded_and_nobody_passes():
    round_ = drawn(DISCARDING, passing="discard")
    assert legal(round_) == moves("drop:K♥ drop:9♦")
    with refused("you must discard one"):
        after(round_, "pass")
    with refused("You do not hold the 8♦"):
        after(round_, "drop:8♦")
    with refused("may not pass while you can play"):
        after(round_, "drop:K♥ pass")


def test_nobody_discards_while_a_card_fits_or_in_a_game_without_discards():
    with refused("may not discard while you can play"):
        after(drawn(DISCARDING, passing="discard"), "drop:K♥ drop:8♦")
    with refused("This game has no discards"):
        after(drawn(DISCARDING), "drop:K♥")


def test_a_discard_never_reaches_its_row_so_the_cards_beyond_it_are_lost_too():
    round_ = after(drawn(DISCARDING, passing="discard"), "drop:9♦ 8♦ 6♦ drop:K♥")
    assert legal(round_) == moves("drop:10♦ drop:3♠")


def test_the_round_goes_on_until_every_hand_is_empty_and_all_pay_for_their_discards():
    round_ = after(drawn(DISCARDING, passing="discard", values="ranks"), "drop:K♥ 8♦ 6♦ 9♦")
    assert (round_.counts, round_.turn, round_.places) == ((0, 0, 2), 2, (None,) * 3)
    ended = after(round_, "10♦ drop:3♠")
    assert (ended.is_over, ended.penalties, ended.places) == (True, (13, 0, 3), (3, 1, 2))


def test_those_whose_discards_cost_least_share_the_round():
    round_ = drawn("♦  7\nhand  K♥\nhand  8♦ 3♣\nhand  3♠", passing="discard")
    ended = after(round_, "drop:K♥ 8♦ drop:3♠ drop:3♣")
    assert (ended.penalties, ended.winners) == ((10, 3, 3), (1, 2))


def test_a_discard_is_known_to_its_owner_alone_until_the_round_is_over():
    round_ = after(drawn(DISCARDING, passing="discard"), "drop:K♥ 8♦ 6♦ 9♦ 10♦")
    assert [seen(view) for view in (*map(round_.view, range(3)), round_.public_view)] == ["drop:KH", *["drop"] * 3]
    ended = after(round_, "drop:3♠")
    assert {seen(view) for view in (ended.public_view, *map(ended.view, range(3)))} == {"drop:KH drop:3S"}


def test_in_an_extra_turn_a_player_may_pass_and_may_not_discard():
    round_ = after(drawn(ENDS, passing="discard", play_again=True), "K♦")
    assert (legal(round_), after(round_, "pass").turn) == ((PASS,), 1)
    with refused("may not discard in an extra turn"):
        after(round_, "drop:2♥")


def test_undo_takes_back_a_discard():
    start = drawn(DISCARDING, passing="discard")
    assert after(start, "drop:K♥ 8♦ 6♦").undo(0) == start
