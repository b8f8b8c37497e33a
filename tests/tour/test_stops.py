"""The stops, as data."""

from games.bots.cast import CAST
from games.features.tour.stops import STOPS
from games.rules import Game, Passing
from harness.site import ROOT


def test_the_tour_goes_through_every_game_and_begins_and_ends_with_the_classic_one():
    assert {stop.game for stop in STOPS} == set(Game)
    assert (STOPS[0].game, STOPS[0].rules.players) == (Game.CLASSIC, 3)
    assert (STOPS[-1].game, STOPS[-1].rules.players) == (Game.CLASSIC, 4)
    assert list(CAST)[-1] in STOPS[-1].opponents


def test_each_stop_is_a_short_match_against_different_characters():
    for stop in STOPS:
        assert len(set(stop.opponents) & set(CAST)) == len(stop.opponents) == stop.rules.players - 1
        assert stop.rules.target is None
        assert stop.rules.rounds <= 7


def test_each_habit_has_its_lesson_where_it_can_show():
    featured = {stop.featured: stop for stop in STOPS if stop.featured}
    assert set(featured) >= {name for name, character in CAST.items() if character.habit}
    for name, stop in featured.items():
        assert name in stop.opponents
        assert name.title() in stop.lesson
    assert featured["foxglove"].rules.passing is Passing.THREE
    assert not any("None" in stop.lesson for stop in STOPS)


def test_no_stored_key_has_gone_and_each_has_its_own_picture():
    stored = "brighton new_york new_orleans seville barcelona mumbai jaipur beijing shanghai kyoto helsinki rovaniemi"
    keys = [stop.key for stop in STOPS]
    assert set(keys) >= {*stored.split(), "edinburgh", "london"}
    assert len(set(keys)) == len(keys)
    pictures = (ROOT / "static/tour/tour.svg").read_text("utf-8")
    assert [key for key in keys if f'id="{key}"' not in pictures] == []
