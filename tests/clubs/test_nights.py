import csv
import io
from datetime import timedelta
from itertools import combinations
from unittest import mock

import pytest
import time_machine
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.utils import timezone

from games.codes import spaced
from games.features.clubs import refusals
from games.features.clubs.calls import calls_for
from games.features.clubs.models import Entry, Member, Night
from games.features.clubs.nights import actions, views
from games.models import Match
from games.player_data import TwoPeople, adopt_guest
from games.rules import Refused
from tests.clubs.people import Person, code_of, download, joined, link_for, opened, play_game, standings, tables_at
from tests.races import at_once
from tests.tables import (
    column,
    finish_on,
    let_bots_play,
    load,
    phase,
    play_round,
    take_one_turn,
    time_passes,
    view,
    wait,
)
from tests.workbooks import cells_in

NAMES = ["Bo", "Cy", "Di", "Ed", "Flo", "Gus", "Hal", "Ike", "Jo", "Kit", "Lu", "Max", "Ned", "Oz"]


@pytest.fixture
def night(founder, club):
    return opened(founder, club)


def pairs(night):
    return {pair for code in tables_at(night) for pair in combinations(sorted(column(code, "name")), 2)}


def seat_of(person, night):
    code = code_of(person.get(f"{night}table/").url)
    return code, view(code, person.player)["you"]


def test_a_crowd_shares_the_lists_but_each_page_has_its_own_part(founder, night, monkeypatch):
    monkeypatch.setattr(views, "CROWD", 2)
    bo, cy = joined(night, "Bo", "Cy")
    with time_machine.travel(timezone.now() + timedelta(seconds=2), tick=False) as clock:
        bo.get(night)
        joined(night, "Di")
        assert "You are in, as <b><bdi>Cy" in (page := cy.get(night).text)
        assert "2 players are in" in page
        assert "3 players are in" in founder.get(night).text
        clock.shift(2)
        assert "3 players are in" in cy.get(night).text
        founder.post(f"{night}next/")
        assert "1 table is playing" in cy.get(night).text


def test_fourteen_play_two_games_and_meet_nobody_twice(founder, club, night):
    people = joined(night, *NAMES)
    assert [each.get(f"{night}table/").url for each in (people[0], founder)] == [night, night]
    expected, met = {f"{name} (guest)": [] for name in NAMES}, []
    for _ in range(2):
        play_game(founder, night)
        met.append(pairs(night))
        assert [len(column(code, "bot")) for code in tables_at(night)] == [4, 4, 3, 3]
        for code in tables_at(night):
            totals = column(code, "total")
            for name, own in zip(column(code, "name"), totals, strict=True):
                beaten = sum(1 if own < other else 0.5 if own == other else 0 for other in totals) - 0.5
                expected[name].append(100 * beaten / (len(totals) - 1))
    assert not met[0] & met[1]
    for name, each in (found := standings(night)).items():
        points = round(sum(expected[name]), 1)
        assert (each["games"], each["points"]) == ([round(game, 1) for game in expected[name]], points)
        assert each["place"] == 1 + sum(other["points"] > points for other in found.values())
    assert [each["place"] for each in found.values()] == sorted(each["place"] for each in found.values())
    assert "night is over" in founder.is_told(f"{night}next/")
    assert len(founder.get(club).context["this_month"]) == 14
    assert Person().get(night).context["evening"].podium[0][0].place == 1


@pytest.mark.parametrize(("people", "bots"), [(1, 4), (2, 3), (3, 0)])
def test_bots_sit_only_when_fewer_than_three_have_come(founder, club, people, bots):
    joined(night := opened(founder, club, game="badam_satti", players=5, clock=15), *NAMES[:people])
    play_game(founder, night)
    [code] = tables_at(night)
    assert (sum(map(bool, column(code, "bot"))), view(code)["game"], view(code)["clock"]) == (bots, "badam_satti", 15)
    assert len(standings(night)) == people


@pytest.mark.parametrize(
    "bad", [{"games": 0}, {"games": 21}, {"games": "x"}, {"clock": 7}, {"players": 2}, {"target": 9}]
)
def test_a_bad_field_opens_no_night(founder, club, bad):
    response = founder.post(f"{club}nights/new/", **{"games": 2, "rounds": 1} | bad)
    assert (response.status_code, "errorlist" in response.text or "notice error" in response.text) == (400, True)
    assert not Night.objects.exists()


@pytest.mark.parametrize(
    "route", ["next/", "last-round/", "end/", "games/", "play-on/?number=1&position=0", "players/?entry=1"]
)
def test_only_an_organiser_runs_a_night(night, route):
    [bo] = joined(night, "Bo")
    assert [each.post(night + route, games=5).status_code for each in (bo, Person())] == [403, 403]


def test_a_game_needs_a_player_and_the_last_to_have_finished(founder, night):
    assert "Nobody is in" in founder.is_told(f"{night}next/")
    joined(night, *NAMES[:6])
    founder.post(f"{night}next/")
    play_round(tables_at(night)[0])
    assert "being played" in founder.is_told(f"{night}next/")
    assert Match.objects.count() == 2


def test_two_organisers_pressing_at_once_start_one_game(founder, club, night):
    bo, *_ = joined(night, *NAMES[:8])
    founder.post(f"{bo.page_in(club)}role/", organiser="yes")

    def press(player):
        try:
            actions.start_next(night=Night.objects.get(), player=player)
        except Refused as refused:
            return refused.why

    assert set(at_once(*(lambda it=it: press(it) for it in (founder.player, bo.player)))) == {
        None,
        refusals.STILL_PLAYING,
    }
    assert (Match.objects.count(), Night.objects.get().started) == (2, 1)


def test_a_start_that_is_cut_off_leaves_no_trace(founder, night):
    joined(night, *NAMES[:8])
    with mock.patch.object(actions.Result.objects, "bulk_create", side_effect=SystemError), pytest.raises(SystemError):
        founder.post(f"{night}next/")
    assert (Match.objects.count(), Night.objects.get().started) == (0, 0)


def test_a_latecomer_joins_the_next_game_and_a_leaver_keeps_their_points(founder, night):
    bo, *_ = joined(night, "Bo", "Cy", "Di", "Ed")
    founder.post(f"{night}next/")
    [late] = joined(night, "Late")
    assert late.get(f"{night}table/").url == night
    code, seat = seat_of(bo, night)
    for _ in range(4):
        take_one_turn(code)
    bo.post(f"{night}leave/")
    finish_on(code, *(40 if position == seat else 80 for position in range(4)))
    play_game(founder, night)
    assert standings(night)["Bo (guest)"]["games"] == [100, None]
    assert [game is None for game in standings(night)["Late (guest)"]["games"]] == [True, False]
    assert [own["results"][0]["points"] for own in download(bo)["clubs"]] == [100]


def test_a_leaver_who_comes_back_in_time_has_their_seat_again(founder, night):
    bo, *_ = joined(night, "Bo", "Cy", "Di")
    founder.post(f"{night}next/")
    before = seat_of(bo, night)
    bo.post(f"{night}leave/")
    bo.post(f"{night}join/")
    assert seat_of(bo, night) == before
    play_round(before[0])
    assert Entry.objects.filter(is_in=True).count() == 3


@pytest.mark.parametrize("clock", [0, 30])
def test_a_table_that_has_lost_every_phone_ends_by_itself_and_they_sit_out(founder, club, clock):
    joined(night := opened(founder, club, clock=clock, rounds=3), "Bo", "Cy", "Di")
    founder.post(f"{night}next/")
    play_round(code := tables_at(night)[0])
    for _ in range(30):
        wait(code, 301)
    assert phase(code) == "abandoned"
    assert sum(each["points"] for each in standings(night).values()) == 150
    assert "Nobody is in" in founder.is_told(f"{night}next/")


def test_the_organiser_sees_who_is_awaited_and_plays_on_without_them_and_deals_them_in_again(founder, club):
    joined(night := opened(founder, club, clock=0), "Bo", "Cy", "Di", "Ed")
    founder.post(f"{night}next/")
    slow = load(code := tables_at(night)[0]).to_move
    assert "Waiting" not in founder.get(night).text
    time_passes(code, 40)
    assert f"s for <bdi>{slow.name}</bdi>" in founder.get(night).text
    founder.post(f"{night}play-on/?number=1&position={(slow.position + 1) % 4}")
    founder.post(f"{night}play-on/?number=1&position={slow.position}")
    assert column(code, "away") == [position == slow.position for position in range(4)]
    play_round(code)
    out = Entry.objects.get(is_in=False)
    assert out.member.player_id == slow.player
    founder.post(f"{night}players/?entry={out.pk}&is_in=true")
    play_game(founder, night)
    assert len(column(tables_at(night)[0], "name")) == 4


def test_the_last_round_is_the_organisers_to_call_and_is_called_everywhere(founder, club):
    joined(night := opened(founder, club, rounds=5), *NAMES[:6])
    founder.post(f"{night}next/")
    between, playing = tables_at(night)
    play_round(between)
    founder.post(f"{night}last-round/")
    assert (phase(between), phase(playing), view(playing)["rules"]["rounds"]) == ("finished", "playing", 1)
    play_round(playing)
    founder.post(f"{night}next/")
    assert view(tables_at(night)[0])["rules"]["rounds"] == 5


def test_a_night_ends_early_and_can_then_have_a_game_added_once(founder, club):
    joined(night := opened(founder, club, games=4, rounds=5), "Bo", "Cy", "Di")
    founder.post(f"{night}next/")
    founder.post(f"{night}end/")
    play_round(tables_at(night)[0])
    assert "The night is over" in founder.get(night).text
    for _ in range(2):
        founder.post(f"{night}games/", games=2)
    assert "Game 2 of 2 is next" in founder.get(night).text


def test_a_deleted_player_stays_in_the_standings_with_no_name(founder, night):
    bo, *_ = joined(night, "Bo", "Cy", "Di")
    play_game(founder, night)
    before = standings(night)
    founder.post(f"{night}next/")
    bo.player.delete()
    play_round(tables_at(night)[0])
    assert standings(night)["Deleted player"]["games"][0] == before["Bo (guest)"]["games"][0]
    assert ("Bo (guest)" in standings(night), Member.objects.filter(guest_name="Bo").count()) == (False, 0)


def test_names_stay_text_and_points_stay_numbers_in_the_downloads(founder, club, night):
    joined(night, "1=1", "May 5", "Zoë, Jr")
    play_game(founder, night)
    heading, *rows = csv.reader(io.StringIO(founder.get(f"{night}standings.csv").content.decode("utf-8-sig")))
    assert heading == ["name", "place", "points", "game 1"]
    assert {row[0] for row in rows} == {"'1=1 (guest)", "'May 5 (guest)", "Zoë, Jr (guest)"}
    assert sum(float(row[2]) for row in rows) == 150
    assert f'href="{night}standings.xlsx"' in founder.get(night).text
    typed = [[name.removeprefix("'"), *map(float, numbers)] for name, *numbers in rows]
    assert cells_in(founder.get(f"{night}standings.xlsx").content) == [heading, *typed]


def test_the_pages_make_as_many_queries_for_a_larger_night(founder, club):
    def queries(names):
        joined(night := opened(founder, club), *names)
        play_game(founder, night)
        founder.post(f"{night}next/")
        with CaptureQueriesContext(connection) as made:
            for path in ("", "live/", "projector/", "standings.json"):
                assert founder.get(night + path).status_code == 200
        return len(made)

    opened(founder, club)  # So that there is another night to be called to, both times.
    with mock.patch("games.features.clubs.nights.queries.SLOW", timedelta(hours=1)):
        assert queries(NAMES[:3]) == queries(NAMES[3:])


def test_the_limits_say_what_they_are(founder, club, night):
    with mock.patch.multiple(actions, MAX_PLAYERS=1, MAX_OPEN_NIGHTS=1):
        joined(night, "Bo")
        refusals = Person().post(f"{night}join/", name="Cy"), founder.post(f"{club}nights/new/")
    assert [each.status_code for each in refusals] == [429, 429]
    assert ("at most 1 players" in refusals[0].text, founder.get(club).context["size"]) == (True, 2)


def test_whoever_is_seated_twice_keeps_one_hand_on_taking_their_place_back(founder, club, night):
    lost, again, *_ = joined(night, *NAMES[:6])
    with mock.patch.object(actions, "arrange", lambda members, *_: [sorted(members)[::2], sorted(members)[1::2]]):
        founder.post(f"{night}next/")
    own = seat_of(again, night)
    again.post(link_for(lost, club, founder))
    assert seat_of(again, night) == own
    assert [call.key for call in calls_for(again.player.pk)] == [f"table:{own[0]}"]
    assert [view(code, again.player)["you"] for code in tables_at(night)] == [None, own[1]]


def test_a_guest_and_an_account_that_came_to_one_night_are_never_merged(night, ben):
    (account := Person(ben)).post(f"{night}join/")
    account.post(f"{night}leave/")
    guest = joined(night, "Benny")[0].player
    with pytest.raises(TwoPeople):
        adopt_guest(guest=guest, account=ben)
    assert set(Entry.objects.values_list("member__player", "is_in")) == {(ben.pk, False), (guest.pk, True)}


def test_one_who_left_the_table_is_offered_the_way_back_and_one_who_was_removed_has_none(founder, club, night):
    bo, *_ = joined(night, "Bo", "Cy", "Di")
    founder.post(f"{night}next/")
    bo.post(f"/tables/{(code := tables_at(night)[0])}/leave/")
    assert "Join the night" in bo.get(night).text
    founder.post(f"{bo.page_in(club)}remove/")
    assert "removed you" in bo.is_told(f"/tables/{code}/join/")
    assert view(code, bo.player)["you"] is None


def test_a_game_in_which_somebody_made_no_move_is_one_that_they_missed(founder, night):
    bo, *_ = joined(night, "Bo", "Cy", "Di")
    founder.post(f"{night}next/")
    bo.post(f"{night}leave/")
    play_round(tables_at(night)[0])
    assert [name for name, each in standings(night).items() if each["games"] == [None]] == ["Bo (guest)"]


def test_the_code_on_the_projector_works_in_the_lobby(night):
    assert Person().get(f"/tables/?code={spaced(code_of(night)).lower()}").url == night


@pytest.mark.parametrize("route", ["last-round/", "play-on/?number=1"])
def test_the_organiser_can_end_a_table_where_nobody_is_present(founder, club, route):
    joined(night := opened(founder, club, clock=0), "Bo")
    founder.post(f"{night}next/")
    let_bots_play(code := tables_at(night)[0])
    founder.post(f"{night}play-on/?number=1")
    assert phase(code) == "playing"
    wait(code, 121)
    assert "End its game now" in founder.get(night).text
    founder.post(night + route)
    assert phase(code) == "abandoned"


def test_an_old_page_adds_no_game(founder, night):
    for games in (3, 4, 3, 9):
        founder.post(f"{night}games/", games=games)
    assert Night.objects.get().games == 4
