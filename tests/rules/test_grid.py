from games.rules import PASS
from tests.positions import cards, diagram


def test_a_row_grows_from_its_seven_without_gaps():
    view = diagram("""
        ♣  . . . . 5 6 7 8 . . . . .
        ♥  . . . . . . 7 . . . . . .
        ♦  . . . . . 6 7 . . . . . .
        ♠  . . . . . . . . . . . . .
        hand  4♣ 10♣ 8♥ 6♠ 7♠
    """)
    assert view.legal == cards("4♣ 8♥ 7♠")


def test_only_the_seven_of_diamonds_may_lead():
    view = diagram("""
        ♦  . . . . . . . . . . . . .
        hand  7♣ 7♥ 6♦ 7♦ 7♠
    """)
    assert view.legal == cards("7♦")


def test_rows_do_not_wrap_round():
    view = diagram("""
        ♣  A 2 3 4 5 6 7 . . .  . . .
        ♦  . . . . . . 7 8 9 10 J Q K
        hand  K♣ A♦
    """)
    assert view.legal == (PASS,)


def test_a_row_ends_with_its_ace_and_king():
    view = diagram("""
        ♦  . 2 3 4 5 6 7 8 9 10 J Q .
        hand  A♦ K♦ A♥ K♠
    """)
    assert view.legal == cards("A♦ K♦")


def test_a_neighbour_in_another_suit_is_no_help():
    view = diagram("""
        ♥  . . . . . . . . . . . . .
        ♦  . . . . . 6 7 8 . . . . .
        hand  5♥ 6♥ 8♥ 9♥
    """)
    assert view.legal == (PASS,)
