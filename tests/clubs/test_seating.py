from itertools import chain, combinations
from random import Random

import pytest

from games.features.clubs.nights.arranging import arrange, table_sizes
from games.features.clubs.points import points_for, share_of


@pytest.mark.parametrize(
    ("people", "aim", "sizes"),
    [
        (1, 4, [1]),
        (2, 6, [2]),
        (5, 3, [5]),
        (6, 4, [3, 3]),
        (6, 5, [6]),
        (7, 6, [4, 3]),
        (13, 4, [5, 4, 4]),
        (14, 4, [4, 4, 3, 3]),
        (14, 5, [5, 5, 4]),
        (13, 6, [5, 4, 4]),
        (8, 6, [4, 4]),
        (8, 7, [8]),
        (9, 8, [5, 4]),
        (15, 7, [8, 7]),
        (17, 8, [6, 6, 5]),
    ],
)
def test_sizes_are_near_the_aim(people, aim, sizes):
    assert table_sizes(people, aim) == sizes


@pytest.mark.parametrize("aim", range(3, 9))
def test_any_number_is_seated_at_tables_that_differ_by_one_at_most_and_pass_six_only_if_asked(aim):
    for people in range(3, 201):
        sizes = table_sizes(people, aim)
        assert sum(sizes) == people
        assert 3 <= min(sizes) <= max(sizes) <= min(min(sizes) + 1, 8 if aim > 6 else 6)
        assert people % aim or set(sizes) == {aim}


def repeats_by_game(people, aim, games, seed):
    rng, earlier, met, repeats = Random(seed), [], set(), []
    for _ in range(games):
        tables = arrange(range(people), aim, earlier, rng)
        assert sorted(chain(*tables)) == list(range(people))
        pairs = {pair for table in tables for pair in combinations(sorted(table), 2)}
        repeats.append(len(pairs & met))
        earlier, met = earlier + tables, met | pairs
    return repeats


@pytest.mark.parametrize("people", [14, 15, 16])
def test_nobody_meets_again_in_a_second_game_at_four_tables(people):
    assert {repeats_by_game(people, 4, 2, seed)[1] for seed in range(200)} == {0}


def test_a_large_night_never_repeats_and_a_small_one_only_as_it_must():
    assert repeats_by_game(120, 4, 10, 0) == [0] * 10
    assert repeats_by_game(8, 4, 2, 0) == [0, 4]
    assert repeats_by_game(12, 4, 2, 0) == [0, 3]


@pytest.mark.parametrize(
    ("places", "points"),
    [
        ((1, 2, 3, 4), [100, 66.7, 33.3, 0]),
        ((1, 1, 3), [75, 75, 0]),
        ((1, 1, 1, 1, 1), [50] * 5),
        ((1, 2, 2, 4, 4, 6), [100, 70, 70, 30, 30, 0]),
    ],
)
def test_a_game_is_worth_the_share_of_seats_beaten(places, points):
    assert [points_for(share_of(place, places)) for place in places] == points
