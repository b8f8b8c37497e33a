from games.rules import Round
from games.rules.hold_ups import hold_ups
from tests.positions import after, cards, drawn, suit_each


def test_a_card_kept_back_is_counted_for_the_player_behind_it():
    swapped = set(cards("Q♣ K♣ 9♥ K♥"))
    deal = suit_each().deal
    # Seat 0 now holds the 9♥ and K♥; seat 1 holds the rest of the hearts.
    round_ = after(Round((deal[0] ^ swapped, deal[1] ^ swapped, *deal[2:])), "7♦ 7♠ 7♣ 7♥ 8♦ 8♠ 8♣ 6♥ 9♦ 9♠ 9♣ 5♥")
    assert hold_ups(round_, 0) == [(1, *cards("8♥"), 2, cards("9♥ K♥"), True)]
    assert hold_ups(after(round_, "10♦ 10♠ 10♣ 8♥"), 0) == [(1, *cards("8♥"), 2, cards("9♥ K♥"), False)]
    assert hold_ups(round_, 2) == []


def test_a_pass_by_choice_is_sitting_on_a_card_until_the_player_behind_it_is_out():
    start = drawn(
        """
        ♦  . . . . . . 7 . . . . . .
        hand  9♦
        hand  8♦ 7♣ 8♣
        hand  7♠ 8♠ 9♠ 10♠ J♠ Q♠
        """,
        passing="three",
    )
    round_ = after(start, "pass pass 7♠  pass pass 8♠  pass pass 9♠  out 7♣ 10♠ 8♣")
    assert hold_ups(round_, 0) == [(1, *cards("8♦"), 3, cards("9♦"), True)]


def test_sevens_laid_at_the_deal_hold_up_nobody():
    start = drawn(
        """
        ♣  . . . . . . 7 . . . . . .
        ♥  . . . . . . 7 . . . . . .
        ♦  . . . . . . 7 . . . . . .
        ♠  . . . . . . 7 . . . . . .
        hand  8♣ 2♣
        hand  9♣ 9♠
        hand  2♥
        """,
        opening="all",
    )
    assert hold_ups(after(start, "8♣"), 1) == []


def test_an_extra_turn_makes_no_wait_longer():
    start = drawn(
        """
        ♦  . . . . . . 7 8 9 10 J Q .
        hand  K♦ 6♦ 7♣
        hand  5♦
        hand  2♥
        """,
        play_again=True,
    )
    (before,), (since,) = hold_ups(start, 1), hold_ups(after(start, "K♦ 7♣"), 1)
    assert since.turns == before.turns + 1


def test_under_places_the_worst_is_the_one_with_most_cards_behind_it_in_the_rows_in_force():
    start = drawn(
        """
        ♦  . . . . . 7 . . . . . . .
        hand  6♦ 8♦ 7♣
        hand  5♦ 9♦ A♦
        hand  2♥
        """,
        values="places",
        ace_high=True,
    )
    assert [hold_up.behind for hold_up in hold_ups(after(start, "7♣"), 1)] == [cards("A♦ 9♦"), cards("5♦")]
