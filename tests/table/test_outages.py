"""Time counts against a player only while the site can be reached, whether or not it is resting."""

from contextlib import contextmanager, suppress
from unittest import mock

import pytest
import time_machine
from django.core.cache import cache
from django.db import OperationalError, connection
from django.utils import timezone

from games import store
from games.features.clubs.formats import ORGANISED
from games.features.ranked import actions as queue
from games.features.ranked.models import Ticket
from games.match.terms import SLOW_CLOCK
from games.models import Heartbeat, Match, SeatRow
from games.scheduling import heartbeat, scheduler
from games.store import cache as store_cache
from infra import way_in
from infra.realtime.visitors import Visitors, is_from_a_visitor
from infra.way_in import Answer, WayIn
from tests.tables import casual, column, let_bots_play, phase, ranked, room, view

MINUTES = 60
HOURS = 60 * MINUTES
STEP = 3  # The longest gap between beats that is no outage.


class Site:
    """Web processes and a worker, on a clock that the test moves."""

    def __init__(self, clock, monkeypatch, processes):
        self.clock, self.monkeypatch, self.answer = clock, monkeypatch, Answer.GOOD
        self.processes = [(Visitors(), WayIn()) for _ in range(processes)]
        self.visitors = self.processes[-1][0]  # The others have nobody.
        monkeypatch.setattr(way_in, "_ask", lambda: self.answer)
        self.beats = [(None, False)] * processes
        self.run(2 * STEP, self.visitors.hear)

    def run(self, seconds, each_step=lambda: None):
        for _ in range(seconds // STEP):
            self.clock.shift(STEP)
            each_step()
            for number in range(len(self.processes)):
                self.beat(number)
            scheduler.sweep()
            scheduler.sweep_for_bots()
            queue.seat_those_due()

    def beat(self, number=-1):
        state = *self.processes[number], *self.beats[number]
        self.monkeypatch.setattr(way_in, "visitors", state[0])
        for name, value in zip(("visitors", "way_in", "_beaten_at", "_is_resting"), state, strict=True):
            self.monkeypatch.setattr(heartbeat, name, value)
        heartbeat.try_the_way_in()
        with suppress(OperationalError):
            heartbeat.beat()
        self.beats[number] = heartbeat._beaten_at, heartbeat._is_resting

    def skip(self, seconds):
        """Lets time pass as `run` would on a reachable site, without the thousands of beats."""
        self.run(STEP)
        signs = heartbeat.Signs(*cache.get("signs"))
        assert signs.reachable_at == timezone.now()
        self.clock.shift(seconds)
        cache.set("signs", signs._replace(reachable_at=timezone.now()))
        self.beats = [(timezone.now(), is_resting) for _, is_resting in self.beats]
        self.run(STEP)

    def restart(self, number=-1):
        self.processes[number], self.beats[number] = (Visitors(), WayIn()), (None, False)
        self.visitors = self.processes[-1][0]

    def fail(self, how, seconds):
        """A network that dies silently still lets the machine reach its own address."""
        self.clock.shift(0.1)
        if how == "proxy":
            self.answer = Answer.NONE
        else:
            self.visitors.doubt()
        self.run(2 * STEP)
        self.clock.shift(seconds)
        self.run(2 * STEP)
        self.answer = Answer.GOOD
        self.run(STEP, self.visitors.hear)


@contextmanager
def writing_nothing():
    """On PostgreSQL, locking a row is a write too."""
    made = []
    with connection.execute_wrapper(lambda execute, sql, *rest: made.append(sql) or execute(sql, *rest)):
        yield
    assert made
    assert [sql for sql in made if not sql.startswith("SELECT") or "FOR UPDATE" in sql] == []


def disk_full():
    return mock.patch.object(Heartbeat, "save", side_effect=OperationalError)


@pytest.fixture(params=[1, 2], ids=["one process", "two"])
def running(request, db, monkeypatch):
    with time_machine.travel(timezone.now(), tick=False) as clock:
        yield Site(clock, monkeypatch, request.param)


outages = pytest.mark.parametrize("how", ["proxy", "network"])


@outages
def test_an_outage_costs_a_ranked_table_nothing_and_its_clock_then_runs_again(running, four, how):
    code = ranked(*four)
    running.run(24, running.visitors.hear)
    running.fail(how, 30 * MINUTES)
    assert (view(code)["moves"], view(code)["seconds_left"] >= 30) == ([], True)
    running.run(36, running.visitors.hear)
    assert sum(column(code, "timeouts")) == 1


@outages
def test_someone_alone_who_closes_their_page_forfeits_but_not_through_an_outage(running, ana, how):
    let_bots_play(code := ranked(ana))
    running.run(90)
    assert any(column(code, "away"))
    running.fail(how, 30 * MINUTES)
    running.skip(9 * MINUTES)
    assert phase(code) == "playing"
    running.skip(2 * MINUTES)
    assert SeatRow.objects.get(player=ana).forfeit == "nobody_present"


def test_a_site_that_cannot_reach_its_own_address_still_runs_its_clocks(running, ana):
    running.answer = Answer.NONE
    running.run(3 * STEP, running.processes[0][0].hear)
    let_bots_play(code := ranked(ana))
    running.run(90)
    assert any(column(code, "away"))


def test_one_dead_socket_stops_no_clock_while_someone_else_is_heard(running, ana, ben):
    def one_is_heard():
        running.clock.shift(-0.1)
        running.processes[0][0].doubt()
        running.clock.shift(0.1)
        running.visitors.hear()

    code = casual(ana, ben, clock=15)
    running.run(21, one_is_heard)
    assert column(code, "timeouts")[0] == 1


@outages
def test_an_outage_frees_no_seat_and_leaves_nobody_behind_at_a_night(running, four, how):
    waiting, night = room(*four[:2]), casual(*four[2:])
    Match.objects.filter(code=waiting).update(listed=True)
    Match.objects.filter(code=night).update(format=ORGANISED.name)
    store_cache.clear()
    running.fail(how, 48 * 60 * MINUTES)
    assert [len(store.summary_of(code, None).present) for code in (waiting, night)] == [2, 2]
    running.skip(3 * MINUTES)
    assert [len(store.summary_of(code, None).present) for code in (waiting, night)] == [0, 1]


@outages
def test_an_outage_keeps_places_in_the_queue_and_seats_nobody_who_is_not_back(running, ana, ben, how):
    for player in (ana, ben):
        queue.join(player=player, wait_for_people=False)
    running.fail(how, 5 * MINUTES)
    assert (Ticket.objects.count(), Match.objects.count()) == (2, 0)
    queue.join(player=ana, wait_for_people=True)
    running.run(15, lambda: queue.keep_alive(player=ana))
    assert [ticket.player for ticket in Ticket.objects.all()] == [ana]


def test_a_site_that_starts_in_an_outage_waits_for_its_first_visitor(running, ana, ben):
    code = casual(ana, ben, clock=15)
    running.clock.shift(1)
    running.restart()
    running.run(60)
    assert view(code)["moves"] == []


@pytest.fixture
def slow(running, ana, ben):
    """A day-a-turn table, on a site that has come to rest."""
    code = casual(ana, ben, clock=SLOW_CLOCK)
    running.run(30)
    return code


def test_a_resting_site_writes_nothing_and_a_visitor_finds_the_clock_has_run_on(running, slow):
    with writing_nothing():
        running.run(2 * MINUTES)
        running.skip(10 * HOURS)
    running.run(STEP, running.visitors.hear)
    assert store.uptime().until == timezone.now()
    assert view(slow)["seconds_left"] < 14 * HOURS


def test_a_resting_site_meets_a_deadline_on_time_and_rests_again(running, slow):
    running.skip(view(slow)["seconds_left"] - 2 * STEP - 40)
    running.run(36)
    assert view(slow)["moves"] == []
    running.run(9)
    assert column(slow, "timeouts")[0] == 1
    running.run(30)
    with writing_nothing():
        running.run(30)


@pytest.mark.parametrize("fault", ["restart", "sleep", "proxy", "disk"])
def test_an_outage_at_rest_costs_nobody_their_turn(running, slow, fault):
    running.skip(view(slow)["seconds_left"] - 2 * STEP - 30)
    match fault:
        case "restart":
            cache.clear()
            running.restart(0)
            running.restart(-1)
            running.run(MINUTES)
        case "sleep":
            running.clock.shift(MINUTES)
        case "proxy":
            running.answer = Answer.NONE
            running.run(MINUTES)
            running.answer = Answer.GOOD
        case "disk":
            with disk_full():
                running.run(MINUTES)
            assert not heartbeat.is_beating()
    running.run(2 * STEP, running.visitors.hear)
    assert (view(slow)["moves"], view(slow)["seconds_left"] > 23 * HOURS) == ([], True)


def test_a_site_in_doubt_writes_nothing_though_a_clock_and_a_place_in_the_queue_wait(running, four):
    code = casual(*four[:2], clock=15)
    queue.join(player=four[2], wait_for_people=True)
    running.clock.shift(0.1)
    running.visitors.doubt()
    running.run(30)
    with writing_nothing():
        running.run(MINUTES)
    assert (view(code)["moves"], Ticket.objects.count()) == ([], 1)


def test_the_last_place_in_the_queue_lapses_before_the_site_rests(running, ana):
    queue.join(player=ana, wait_for_people=True)
    running.run(30)
    assert not Ticket.objects.exists()


def test_an_outage_too_short_to_leave_a_gap_still_gives_a_refused_player_their_turn(running, ana, ben):
    code = casual(ana, ben, clock=15)
    running.run(15, running.visitors.hear)
    running.clock.shift(1)
    with disk_full():
        running.beat()
    running.clock.shift(-1)
    running.run(2 * STEP, running.visitors.hear)
    assert view(code)["moves"] == []
    running.run(18, running.visitors.hear)
    assert column(code, "timeouts")[0] == 1


@pytest.mark.parametrize("running", [2], indirect=True)
def test_restarting_one_process_of_two_at_rest_restarts_no_clock(running, slow):
    running.skip(10 * HOURS)
    running.restart(0)
    running.run(STEP, running.visitors.hear)
    assert view(slow)["seconds_left"] < 14 * HOURS


@pytest.mark.parametrize(
    ("public", "path", "host", "forwarded_for", "counts"),
    [
        ("", "/", "localhost:8000", "", True),
        ("", "/healthz", "localhost:8000", "", False),
        ("https://localhost", "/", "localhost", "", True),
        ("https://localhost", "/", "127.0.0.1:8000", "192.0.2.1", True),
        ("https://localhost", "/", "127.0.0.1:8000", "", False),
        ("https://localhost", "/static/icon.svg", "localhost", "192.0.2.1", False),
    ],
)
def test_only_what_comes_the_public_way_shows_that_it_is_open(settings, public, path, host, forwarded_for, counts):
    settings.SEVENS_URL = public
    assert is_from_a_visitor(path, host, forwarded_for) == counts
