from games.rules import Round
from games.rules.hold_ups import hold_ups
from tests.positions import after, cards, suit_each


def test_a_card_kept_back_is_counted_for_the_player_behind_it():
    swapped = set(cards("Q♣ K♣ 9♥ K♥"))
    deal = suit_each().deal
    # Seat 0 now holds the 9♥ and K♥; seat 1 holds the rest of the hearts.
    round_ = after(Round((deal[0] ^ swapped, deal[1] ^ swapped, *deal[2:])), "7♦ 7♠ 7♣ 7♥ 8♦ 8♠ 8♣ 6♥ 9♦ 9♠ 9♣ 5♥")
    assert hold_ups(round_, 0) == [(1, *cards("8♥"), 2, cards("9♥ K♥"), True)]
    assert hold_ups(after(round_, "10♦ 10♠ 10♣ 8♥"), 0) == [(1, *cards("8♥"), 2, cards("9♥ K♥"), False)]
    assert hold_ups(round_, 2) == []
