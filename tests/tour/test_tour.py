"""Playing the tour, and what is kept of it."""

import json
from datetime import UTC, timedelta
from functools import partial

import pytest
from django.test import Client
from django.utils import timezone
from django.utils.html import escape
from pytest_django.asserts import assertContains, assertNotContains

from accounts.models import User
from games import store
from games.features.profiles.exports import everything_json
from games.features.table.actions import ask_for_hint
from games.features.tour import actions
from games.features.tour.models import StopMatch, StopWon
from games.features.tour.queries import Progress, progress_of
from games.features.tour.stops import STOPS
from games.models import Match
from games.player_data import adopt_guest, delete_account, tidy_up
from games.protocol.commands import CallLastRound, Undo
from games.rules import Refused
from harness.visitor import code_in
from tests.daily.tries import play
from tests.races import at_once
from tests.tables import load, play_round, play_turn, send, set_totals, view
from tests.tour.travels import begin, finish, reach

FIRST, SECOND, LAST = STOPS[0], STOPS[1], STOPS[-1]
LESSON = escape(FIRST.lesson)
WIN, SHARED_WIN, LOSS = (100, 110, 120), (100, 100, 120), (110, 100, 120)

pytestmark = pytest.mark.usefixtures("db")


@pytest.fixture
def anas(ana):
    client = Client()
    client.force_login(ana)
    return client


def won(client):
    return [stop["number"] for stop in client.get("/tour/stops.json").json()["stops"] if stop["won"]]


def test_looking_and_being_refused_make_no_guest(client):
    assertContains(client.get("/tour/"), LESSON)
    stops = client.get("/tour/stops.json").json()["stops"]
    assert stops[0] == {"number": 1, "game": "classic", "opponents": ["clover", "pip"], "won": False}
    assert [stop["number"] for stop in stops] == list(range(1, len(STOPS) + 1))
    assert client.get("/tour/1/play/").url == "/tour/"
    assert [client.post(f"/tour/{number}/play/").status_code for number in (0, 2, len(STOPS) + 1)] == [404, 403, 404]
    assert not User.objects.exists()


def test_the_home_page_points_a_first_visitor_to_the_tour_after_play_now_and_the_guided_round(client):
    home = client.get("/").text
    assert home.index("Play now") < home.index("Teach me") < home.index("<b>The tour</b>")
    assert not User.objects.exists()


def test_a_first_visitor_becomes_a_guest_at_a_table_with_no_help(client):
    code, guest = code_in(client.post("/tour/1/play/").url), User.objects.get(is_guest=True)
    play_turn(code)
    with pytest.raises(Refused):
        ask_for_hint(code=code, player=guest.pk, version=view(code)["version"])
    for command in (Undo(view(code)["version"]), CallLastRound()):
        with pytest.raises(Refused):
            send(code, guest, command)
    assertContains(client.get(f"/tables/{code}/"), LESSON)


def test_every_stop_deals_its_own_game_to_its_own_opponents(ana, anas):
    reach(ana, len(STOPS))
    for stop in STOPS:
        table = load(code_in(anas.post(f"/tour/{stop.number}/play/").url))
        assert (table.game, table.rules) == (stop.game, stop.rules)
        assert tuple(seat.character for seat in table.seats) == ("", *stop.opponents)


def test_a_whole_match_is_played_and_its_place_decides(ana, anas):
    set_totals(code := begin(ana), 0, 500, 500)
    play(code)
    assert (load(code).rounds_scored, won(anas)) == (FIRST.rounds, [1])


@pytest.mark.parametrize("totals", [WIN, SHARED_WIN])
def test_a_win_opens_the_next_stop_and_no_more_and_the_pages_point_to_it(ana, anas, totals):
    assertContains(anas.get("/"), "Next stop: Brighton")
    code = finish(begin(ana), *totals)
    assert won(anas) == [1]
    for path in (f"/tables/{code}/", "/"):
        assertContains(anas.get(path), "Next stop: New York")
    assertContains(anas.get("/tour/"), 'action="/tour/2/play/"')
    assert [anas.post(f"/tour/{number}/play/").status_code for number in (2, 3)] == [302, 403]


def test_a_loss_gives_the_lesson_and_another_try(ana, anas):
    code = finish(begin(ana), *LOSS)
    result = anas.get(f"/tables/{code}/?parts=yes")
    assertContains(result, f'<p class="moral"><b>This stop\'s lesson:</b> {LESSON}')
    assertContains(result, 'formaction="/tour/1/play/">Try again')
    assertNotContains(Client().get(f"/tables/{code}/"), "Try again")
    assert won(anas) == []
    assert code_in(anas.post("/tour/1/play/").url) != code


def test_the_lesson_is_repeated_between_rounds(ana, anas):
    play_round(code := begin(ana))
    assertContains(anas.get(f"/tables/{code}/?parts=yes"), LESSON)


def test_leaving_while_ahead_wins_nothing_and_leads_back_to_the_tour(ana, anas):
    set_totals(code := begin(ana), 0, 500, 500)
    assert anas.post(f"/tables/{code}/leave/").url == "/tour/"
    assert won(anas) == []
    assertContains(anas.get(f"/tables/{code}/"), "Try again")
    assert begin(ana) != code


def test_pressing_play_again_continues_the_match(ana, anas):
    code = begin(ana)
    assert code_in(anas.post("/tour/1/play/").url) == code
    assertContains(anas.get("/tour/"), "Continue")
    assertContains(home := anas.get("/"), f'href="/tables/{code}/"', count=1)
    assertNotContains(home, "Next stop")


def test_an_unfinished_replay_does_not_hide_the_next_stop(ana, anas):
    reach(ana, 2)
    code = begin(ana)
    assertContains(home := anas.get("/"), f'href="/tables/{code}/"', count=1)
    assertContains(home, "Next stop: New York")


def test_two_tabs_at_once_get_one_match(ana):
    at_once(*[partial(actions.start, player=ana, stop=FIRST)] * 2)
    assert Match.objects.count() == StopMatch.objects.count() == 1


def test_a_stop_that_is_won_can_be_replayed_and_stays_won(ana, anas):
    reach(ana, 2)
    first_win = StopWon.objects.get().won_at
    assertContains(anas.get("/tour/?stop=1"), 'action="/tour/1/play/"')
    for totals in (LOSS, WIN):
        finish(begin(ana), *totals)
        assert StopWon.objects.get().won_at == first_win


@pytest.mark.parametrize("asked", ["3", "0", "x", ""])
def test_asking_to_see_a_stop_that_is_not_open_shows_the_next(ana, anas, asked):
    reach(ana, 2)
    assertContains(anas.get(f"/tour/?stop={asked}"), 'action="/tour/2/play/"')


def test_the_last_win_is_celebrated(ana, anas):
    reach(ana, LAST.number)
    code = finish(begin(ana, LAST.number), *WIN, 130)
    for path in (f"/tables/{code}/", "/tour/"):
        assertContains(anas.get(path), "You have won the whole tour!")
    assertContains(anas.get(f"/tables/{code}/"), "See your cup")
    assertNotContains(anas.get("/"), "Next stop")


def test_a_stop_that_is_put_in_later_comes_next_and_closes_nothing():
    progress = Progress(won=[FIRST, STOPS[2]])
    assert (progress.next_stop, progress.open) == (SECOND, list(STOPS[:4]))


def test_a_guests_wins_and_match_join_an_accounts_own(ana, anas):
    reach(guest := User.objects.create_guest(), 3)
    earliest = StopWon.objects.get(stop=FIRST.key).won_at
    reach(ana, 2)
    code = begin(guest, 3)
    adopt_guest(guest=guest, account=ana)
    assert won(anas) == [1, 2]
    assert StopWon.objects.get(stop=FIRST.key).won_at == earliest
    assert begin(ana, 3) == code
    finish(code, *WIN, 130)
    assert won(anas) == [1, 2, 3]


def test_wins_outlast_their_matches_and_keep_a_guest_from_being_tidied_away():
    finish(begin(guest := User.objects.create_guest()), *WIN)
    store.delete(list(Match.objects.values_list("pk", flat=True)))
    User.objects.update(date_joined=timezone.now() - timedelta(days=400))
    tidy_up()
    assert progress_of(guest).won == [FIRST]


def test_it_is_in_the_download_and_goes_with_the_account(ana):
    code = finish(begin(ana), *WIN)
    at = StopWon.objects.get().won_at.isoformat(timespec="seconds")
    assert json.loads(b"".join(everything_json(ana, UTC)))["tour"] == {
        "won": [{"stop": "brighton", "at": at}],
        "matches": [{"stop": "brighton", "match": code}],
    }
    delete_account(player=ana)
    assert StopWon.objects.count() == StopMatch.objects.count() == 0
