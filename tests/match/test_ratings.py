from itertools import permutations

import pytest
from hypothesis import given, strategies

from games.match.ratings import HARD_BOT, Skill, rate, rate_as_last_alone
from games.rules import places_of

skills = strategies.lists(
    strategies.builds(Skill, strategies.floats(900, 2100), strategies.floats(10, 100)), min_size=4, max_size=4
)
places = strategies.lists(strategies.integers(0, 3), min_size=4, max_size=4).map(places_of)


@given(places)
def test_among_equal_ratings_a_better_place_gains_more(places):
    after = [round(skill.mu, 6) for skill in rate([Skill()] * 4, places)]
    assert places_of([-mu for mu in after]) == places


@given(skills, places)
def test_first_never_lowers_a_rating_and_last_never_raises_one(skills, places):
    for before, after, place in zip(skills, rate(skills, places), places, strict=True):
        assert place != 1 or after.mu >= before.mu
        assert place != max(places) or after.mu <= before.mu


def test_sharing_first_with_far_weaker_players_costs_nothing():
    assert rate([Skill(2100), Skill(900), Skill(900), Skill(900)], (1, 1, 1, 4))[0].mu == 2100


@given(skills, places)
def test_seat_order_decides_nothing(skills, places):
    expected = rate(skills, places)
    for order in permutations(range(4)):
        shuffled = rate([skills[seat] for seat in order], [places[seat] for seat in order])
        assert [skill.mu for skill in shuffled] == pytest.approx([expected[seat].mu for seat in order])


@given(skills, places)
def test_a_forfeit_costs_at_least_as_much_as_any_place(skills, places):
    assert rate_as_last_alone(skills, 0).mu <= rate(skills, places)[0].mu + 1e-9


def test_beating_stronger_players_gains_more():
    first = (1, 2, 3, 4)
    assert rate([Skill(), *[HARD_BOT] * 3], first)[0].mu > rate([Skill()] * 4, first)[0].mu > 1500
