import json
import re
from datetime import UTC, date, datetime, timedelta
from functools import partial
from importlib import import_module
from zoneinfo import ZoneInfo

import pytest
import time_machine
from django.apps import apps
from django.test import Client
from pytest_django.asserts import assertContains, assertNotContains

from accounts.models import User
from games.features.daily import actions
from games.features.daily.models import Attempt, Day
from games.features.daily.queries import streak_of
from games.features.profiles.exports import everything_json
from games.features.table.actions import ask_for_hint
from games.models import Match
from games.models.hidden import SecretRow
from games.player_data import adopt_guest, delete_account
from games.protocol.commands import CallLastRound, SetLevel, Undo
from games.records.checking import check
from games.rules import Refused
from games.seating import leave
from harness.visitor import PASSWORD, code_in
from infra.days import A_DAY, today
from tests.daily.tries import as_hard, begin, last_card, most_generous, play, tried
from tests.lobby.test_pages import queries_for
from tests.races import at_once
from tests.tables import send, view

DAY = date(2030, 3, 10)


@pytest.fixture(autouse=True)
def clock(db):
    with time_machine.travel(datetime(2030, 3, 10, 12, tzinfo=UTC)) as travelling:
        yield travelling


def as_(player):
    client = Client()
    client.force_login(player)
    return client


def board(path="/daily/board.json"):
    return [tuple(result.values()) for result in Client().get(path).json()["results"]]


def total_of(player):
    return player.attempts.get().total


def test_a_visitor_gets_one_table_with_no_clock_or_help(client):
    assertContains(client.get("/daily/"), "You have one try")
    assert not User.objects.exists()
    table = client.post("/daily/play/").url
    assert client.post("/daily/play/").url == client.post(f"/daily/{DAY}/play/").url == table
    guest, code = User.objects.get(), code_in(table)
    seen = view(code, guest)
    assert (seen["kind"], seen["clock"], seen["rules"]["rounds"], seen["level"]) == ("daily", 0, 5, "hard")
    for command in (Undo(seen["version"]), SetLevel("easy"), CallLastRound()):
        with pytest.raises(Refused):
            send(code, guest, command)
    with pytest.raises(Refused):
        ask_for_hint(code=code, player=guest.pk, version=seen["version"])
    leave(code=code, player=guest.pk)
    assert client.post("/daily/play/").url == table
    assertContains(client.get("/daily/"), "unfinished, so it has no result")


def test_those_who_ask_at_once_share_one_secret_and_have_one_table_each(four):
    codes = at_once(*(partial(actions.start, player=player, when=DAY) for player in [*four, *four]))
    assert codes[:4] == codes[4:]
    assert (
        Day.objects.count(),
        SecretRow.objects.values("secret", "salt").distinct().count(),
        Match.objects.count(),
    ) == (1, 1, 4)


def test_the_bots_answer_alike_whatever_the_totals(ana, ben):
    codes = play(begin(ana), rounds=2), play(begin(ben), last_card, rounds=2)
    assert view(codes[0], ana)["scores"] != view(codes[1], ben)["scores"]
    first, second = (as_(ana).get(f"/tables/{code}/record.json").json() for code in list(map(play, codes)))
    check(first)
    assert first["rounds"][2:] == second["rounds"][2:]


def test_par_is_what_playing_as_hard_takes(client, ana):
    code = tried(ana, as_hard)
    assert client.get("/daily/board.json").json()["par"] is None
    actions.find_par(when=DAY)
    assert Day.objects.get().par_scores == [penalties[0] for penalties in view(code, ana)["scores"]]
    expected = {
        "day": "2030-03-10",
        "par": total_of(ana),
        "results": [{"name": "ana", "total": total_of(ana), "place": 1}],
    }
    assert client.get("/daily/board.json").json() == expected
    assertContains(as_(ana).get("/daily/"), "level with par")
    assertContains(
        as_(ana).get(f"/tables/{code}/"), f"You took <b>{total_of(ana)}</b>, and par is <b>{total_of(ana)}</b>"
    )


def test_the_board_shares_places_and_leaves_out_guests_and_the_locked_out(four):
    ana, ben, cai, dee = four
    for player, choose in [(ana, last_card), (ben, as_hard), (cai, as_hard), (dee, as_hard)]:
        tried(player, choose)
    tried(User.objects.create_guest(), as_hard)
    User.objects.filter(pk=dee.pk).update(is_active=False)
    Attempt.objects.filter(player=ana).update(total=300)
    assert board() == [("ben", total_of(ben), 1), ("cai", total_of(ben), 1), ("ana", 300, 3)]
    delete_account(player=ben)
    assert [name for name, *_ in board()] == ["cai", "ana"]


def test_the_result_compares_each_round_and_shows_where_a_better_player_parted(ana, ben):
    own, theirs = tried(ana, most_generous), tried(ben, as_hard)
    actions.find_par(when=DAY)
    client = as_(ana)
    page = client.get("/daily/")
    comparison = page.context["comparison"]
    rounds = [client.get(f"/tables/{code}/record.json").json()["rounds"] for code in (own, theirs)]
    points = [(mine["penalties"][0], other["penalties"][0]) for mine, other in zip(*rounds, strict=True)]
    assert [line[1:] for line in comparison.lines] == [(mine, other, other) for mine, other in points]
    worse = [number for number, (mine, other) in enumerate(points, 1) if other < mine]
    assert [parting.number for parting in comparison.partings] == worse != []
    for parting in comparison.partings:
        mine, other = (each[parting.number - 1]["moves"][: parting.turn] for each in rounds)
        assert (mine[:-1], mine[-1], other[-1]) == (other[:-1], str(parting.own_move), str(parting.their_move))
    assertContains(page, "<bdi>ben</bdi> played the")
    assertContains(page, "of 2 on the board")
    boast = re.search('id="boast">(.*?)</p>', page.text, re.DOTALL)[1]
    assert f"{abs(over := total_of(ana) - total_of(ben))} {'over' if over > 0 else 'under'} par" in boast
    assert not re.search(f"[♣♥♦♠]|{own}", boast)


@pytest.mark.parametrize(("days_later", "listed"), [(0, ["Bill"]), (1, [])])
def test_a_guest_joins_the_board_only_by_signing_up_that_day(client, clock, days_later, listed):
    play(code_in(client.post("/daily/play/").url))
    assertContains(client.get("/daily/"), "today, and you will be 1st")
    assert board() == []
    clock.shift(timedelta(days=days_later))
    client.post("/accounts/signup/", {"username": "Bill", "password1": PASSWORD, "password2": PASSWORD})
    assert [name for name, *_ in board(f"/daily/{DAY}/board.json")] == listed
    assert streak_of(User.objects.get()) == 1


def test_a_guests_try_in_hand_counts_for_the_account_that_finishes_it(ana):
    code = play(begin(guest := User.objects.create_guest()), rounds=2)
    adopt_guest(guest=guest, account=ana)
    assert play(begin(ana)) == code
    assert board() == [("ana", total_of(ana), 1)]


@pytest.mark.parametrize(("rounds", "guests_rounds"), [(1, 1), (1, 5), (5, 5)])
def test_an_account_that_has_had_its_try_keeps_it(ana, rounds, guests_rounds):
    own = play(begin(ana), last_card, rounds)
    before = board()
    other = play(begin(guest := User.objects.create_guest()), as_hard, guests_rounds)
    adopt_guest(guest=guest, account=ana)
    assert (board(), begin(ana), ana.seats.count()) == (before, own, 2)
    assert view(other, ana)["phase"] == ("finished" if guests_rounds == 5 else "abandoned")


def test_a_late_finish_and_a_past_day_are_on_no_board_and_in_no_streak(ana, clock):
    code = play(begin(ana), rounds=4)
    assertContains(as_(ana).get("/daily/"), f'href="/tables/{code}/">Continue')
    clock.shift(A_DAY)
    play(code)
    client = as_(ana)
    play(code_in(client.post("/daily/2030-03-01/play/").url))
    for day in (DAY, "2030-03-01"):
        assert board(f"/daily/{day}/board.json") == []
        assertContains(client.get(f"/daily/{day}/"), "on no board")
    assert streak_of(ana) == 0
    assertContains(client.get("/daily/"), 'class="played"', 2)


def test_a_streak_lasts_until_a_whole_day_is_missed(ana, clock):
    streaks = []
    for plays in (True, True, False, False, True):
        if plays:
            tried(ana)
        streaks.append(streak_of(ana))
        clock.shift(A_DAY)
    assert streaks == [1, 2, 2, 0, 1]


def test_days_are_those_of_the_sites_zone(client, settings):
    assert client.get("/daily/2030-03-11/").status_code == 404
    settings.SEVENS_TIME_ZONE = ZoneInfo("Pacific/Auckland")
    assert client.get("/daily/board.json").json()["day"] == "2030-03-11"
    assertContains(client.get("/daily/2030-03-11/"), "Finish within <time>22\N{NO-BREAK SPACE}hours, 59")


@pytest.mark.parametrize("day", ["2030-03-11", "2030-02-30", "0000-00-00", "0001-01-01", "9999-12-31", "today"])
def test_a_day_to_come_or_no_day_at_all_is_not_found(client, day):
    answers = client.get(f"/daily/{day}/"), client.get(f"/daily/{day}/board.json"), client.post(f"/daily/{day}/play/")
    assert [answer.status_code for answer in answers] == [404] * 3
    assert not Day.objects.exists()


def test_looking_at_a_past_day_stores_nothing(client):
    assertContains(client.get("/daily/2020-01-01/"), "Play this deal")
    assert client.get("/daily/2020-01-01/board.json").json() == {"day": "2020-01-01", "par": None, "results": []}
    assert not Day.objects.exists()


def test_until_the_day_ends_only_those_who_have_finished_see_anothers_table(four, clock):
    ana, ben, cai, dee = four
    code = tried(ana)
    single = code_in(as_(ana).post(f"/tables/{code}/rounds/2/play-on/", {"turn": 9}).url)
    play(single, rounds=1)
    play(begin(ben), rounds=4)
    leave(code=play(begin(cai), rounds=1), player=cai.pk)
    tried(cai, when=DAY - A_DAY)
    tried(dee)

    def statuses(client):
        parts = ("", "record.json", "report/", "rounds/1/", "rounds/1/grades/")
        pages = [client.get(f"/tables/{table}/{part}", follow=True) for table in (code, single) for part in parts]
        played_on = client.post(f"/tables/{code}/rounds/1/play-on/", follow=True)
        return {each.status_code for each in (*pages, played_on)}

    staff = User.objects.create_superuser("staff")
    for client in (Client(), as_(ben), as_(cai), as_(staff)):
        assert statuses(client) == {404}
        assertNotContains(client.get("/players/ana/"), code)
        assertNotContains(client.get("/daily/"), "Where others did better")
    [bens] = json.loads(b"".join(everything_json(ben, UTC)))["matches"]
    assert len(bens["record"]["rounds"]) == 4
    assert statuses(as_(ana)) == statuses(as_(dee)) == {200}
    clock.shift(A_DAY)
    assert statuses(Client()) == {200}


def test_a_try_is_in_the_download_and_goes_with_the_account_but_the_day_stays(ana, ben):
    code = tried(ana)
    [entry] = json.loads(b"".join(everything_json(ana, UTC)))["daily"]
    assert (entry["day"], entry["match"], sum(entry["scores"]), entry["on_board"]) == (
        str(DAY),
        code,
        total_of(ana),
        True,
    )
    fingerprint = view(code, ana)["fingerprint"]
    delete_account(player=ana)
    assert not Attempt.objects.exists()
    assert view(actions.start(player=ben, when=today()), ben)["fingerprint"] == fingerprint


def test_the_page_makes_as_many_queries_with_more_results(four):
    tried(four[0]), tried(four[1])
    few = queries_for(as_(four[0]), "/daily/")
    tried(four[2], last_card), tried(four[3], as_hard)
    assert queries_for(as_(four[0]), "/daily/") == few


@pytest.mark.parametrize(
    ("now", "left"),
    [
        ("2030-03-31 00:30 +0200", "22 hours, 30 minutes"),
        ("2030-10-27 01:30 +0300", "23 hours, 30 minutes"),
        ("2030-03-10 23:59:40 +0200", "1 minute"),
    ],
)
def test_the_countdown_is_right_when_the_clocks_change_and_in_the_last_minute(client, settings, now, left):
    settings.SEVENS_TIME_ZONE = ZoneInfo("Europe/Helsinki")
    with time_machine.travel(now, tick=False):
        assert f"Finish within <time>{left}</time>" in client.get("/daily/").text.replace("\N{NO-BREAK SPACE}", " ")


@pytest.mark.parametrize(
    ("guest_went_first", "why"), [(False, "played this deal again as a guest"), (True, "tried this deal as a guest")]
)
def test_only_the_first_of_two_tries_counts_and_the_pages_say_why(ana, guest_went_first, why):
    guest = User.objects.create_guest()
    first, second = map(tried, (guest, ana) if guest_went_first else (ana, guest))
    client = as_(ana)
    assertNotContains(client.get("/daily/"), "as a guest</a>")
    adopt_guest(guest=guest, account=ana)
    assertContains(client.get("/daily/"), f'<a href="/tables/{first if guest_went_first else second}/">{why}')
    profile = client.get("/players/ana/")
    assert [each.note for each in profile.context["history"]] == ["second try", ""]
    assert [panel.matches for panel in profile.context["statistics"]] == [1]
    assert [each.code for each in profile.context["progress"].latest] == [first]
    assertContains(profile, "not counted", 1)
    assert len(board()) == (not guest_went_first)
    assert ("it is on no board" in client.get("/daily/").text) == guest_went_first

    Match.objects.update(is_repeat=False)
    Attempt.objects.update(on_board=True)
    import_module("games.features.daily.migrations.0002_mark_second_tries").mark_repeats(apps, None)
    assert (Match.objects.get(is_repeat=True).code, len(board())) == (second, not guest_went_first)
