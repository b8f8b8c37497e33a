from hypothesis import given, strategies

from games.features.ranked.matchmaking import fours


def test_nearer_ratings_go_together():
    waiting = [1500, 1800, 1510, 1790, 1200, 1490, 1810, 1520, 1780]
    assert fours(waiting, float) == [[1490, 1500, 1510, 1520], [1780, 1790, 1800, 1810]]


def test_the_one_left_out_may_be_in_the_middle():
    assert fours([1, 2, 3, 4, 50, 96, 97, 98, 99], float) == [[1, 2, 3, 4], [96, 97, 98, 99]]


@given(strategies.sets(strategies.integers(1000, 2000), max_size=30))
def test_no_four_are_kept_waiting_and_nobody_sits_twice(waiting):
    tables = fours(list(waiting), float)
    assert [len(table) for table in tables] == [4] * (len(waiting) // 4)
    assert len({player for table in tables for player in table}) == 4 * len(tables)
