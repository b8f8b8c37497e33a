import pytest

from games.rules import CLASSIC, places_of


def test_totals_add_up_over_rounds():
    assert CLASSIC.totals([]) == (0, 0, 0, 0)
    assert CLASSIC.totals([(31, 0, 9, 12), (0, 4, 10, 1)]) == (31, 4, 19, 13)


def test_a_match_of_so_many_rounds_ends_then_whatever_the_totals():
    three = CLASSIC.lasting(rounds=3)
    assert not three.ends_match((900, 0, 0, 0), 2)
    assert three.ends_match((0, 0, 0, 0), 3)


def test_no_match_has_more_than_200_rounds():
    assert [CLASSIC.lasting(target=500).ends_match((499, 0, 0, 0), rounds) for rounds in (199, 200)] == [False, True]


def test_a_match_ends_on_exactly_100():
    assert not CLASSIC.ends_match((99, 99, 99, 99), 9)
    assert CLASSIC.ends_match((3, 100, 0, 50), 9)


@pytest.mark.parametrize(
    ("totals", "places"),
    [
        ((71, 103, 40, 55), (3, 4, 1, 2)),
        ((40, 40, 71, 103), (1, 1, 3, 4)),
        ((104, 20, 104, 101), (3, 1, 3, 2)),
        ((100, 100, 100, 100), (1, 1, 1, 1)),
    ],
)
def test_the_lowest_total_wins_and_equal_totals_share_a_place(totals, places):
    assert places_of(totals) == places
