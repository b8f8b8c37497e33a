"""Clubs and nights with seven and eight at a table, in each country's game."""

from importlib import import_module

import pytest
from django.apps import apps

from games.features.clubs.models import Result
from games.features.clubs.points import share_of
from games.features.clubs.standings import standings_of
from games.rules import GAMES, places_of
from games.rules.game import PLAYERS
from tests.clubs.people import club_at, code_of, joined, opened, play_game, play_match, sit, standings, tables_at
from tests.tables import column, phase, play_round, view

NAMES = ["Al", "Bo", "Cy", "Di", "Ed", "Fay", "Gus", "Hal"]


@pytest.mark.parametrize("players", PLAYERS)
def test_shares_are_exact_at_any_table(players):
    for totals in (range(players), [0, 0, *range(2, players)]):
        places = places_of(totals)
        assert 2 * sum(share_of(place, places) for place in places) == players * Result.WHOLE


def test_results_that_were_stored_in_120ths_keep_their_points(founder, club):
    play_match(club, [founder], (70, 50, 80, 120))
    Result.objects.update(share=80)
    import_module("games.features.clubs.migrations.0002_finer_shares").count_in_840ths(apps, None)
    assert [each.points for each in standings_of(club_at(club))] == [66.7]


@pytest.mark.parametrize(("game", "people"), [("cinquillo", 8), ("ristiseiska_given", 7), ("pai_qi", 8)])
def test_a_night_seats_as_many_as_it_aims_for_and_shares_out_their_points(founder, club, game, people):
    joined(night := opened(founder, club, game=game, players=8), *NAMES[:people])
    play_game(founder, night)
    [code] = tables_at(night)
    assert view(code)["rules"] == GAMES[game].as_json() | {"players": people, "target": None, "rounds": 1}
    assert sum(each["points"] for each in standings(night).values()) == pytest.approx(50 * people, abs=0.4)


@pytest.mark.parametrize("game", ["cinquillo", "ristiseiska_given", "pai_qi"])
def test_eight_play_the_clubs_own_game_and_then_a_rematch(founder, club, game):
    founder.post(f"{club}settings/", name="Kallio", game=game, players=8, rounds=1)
    table = sit(club, *(people := [founder, *joined(club, *NAMES[:7])]))
    founder.post(f"{table}start/")
    play_round(code_of(table))
    assert sum(each.share for each in standings_of(club_at(club))) == 4 * Result.WHOLE
    [rematch] = {code_of(person.post(f"{table}rematch/").url) for person in people}
    assert (phase(rematch), view(rematch)["game"], column(rematch, "bot")) == ("playing", game, [None] * 8)
