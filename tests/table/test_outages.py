"""Time counts against a player only while the site can be reached."""

import pytest
import time_machine
from django.utils import timezone

from games import store
from games.features.clubs.formats import ORGANISED
from games.features.ranked import actions as queue
from games.features.ranked.models import Ticket
from games.models import Heartbeat, Match, SeatRow
from games.scheduling import heartbeat, scheduler
from games.store import cache as store_cache
from infra import way_in
from infra.realtime.visitors import Visitors, is_from_a_visitor
from infra.way_in import Answer, WayIn
from tests.tables import casual, column, let_bots_play, phase, ranked, room, view

MINUTES = 60
STEP = 3  # The longest that the heartbeat may rest.


class Site:
    """Web processes and a worker, on a clock that the test moves."""

    def __init__(self, clock, monkeypatch, processes):
        self.clock, self.monkeypatch, self.answer = clock, monkeypatch, Answer.GOOD
        self.processes = [(Visitors(), WayIn()) for _ in range(processes)]
        self.visitors = self.processes[-1][0]  # The others have nobody.
        monkeypatch.setattr(way_in, "_ask", lambda: self.answer)
        monkeypatch.setattr(heartbeat, "_beaten_at", None)
        self.run(2 * STEP, self.visitors.hear)

    def run(self, seconds, each_step=lambda: None):
        for _ in range(seconds // STEP):
            self.clock.shift(STEP)
            each_step()
            for visitors, way in self.processes:
                self.monkeypatch.setattr(heartbeat, "visitors", visitors)
                self.monkeypatch.setattr(heartbeat, "way_in", way)
                self.monkeypatch.setattr(way_in, "visitors", visitors)
                way.probe()
                heartbeat.beat()
            scheduler.sweep()
            scheduler.sweep_for_bots()
            queue.seat_those_due()

    def skip(self, seconds):
        """Lets time pass as `run` would on a reachable site, without the thousands of beats."""
        self.run(STEP)
        assert store.uptime().until == timezone.now()
        self.clock.shift(seconds)
        Heartbeat.objects.update(beat_at=timezone.now())
        self.run(STEP)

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
    running.processes[-1] = Visitors(), WayIn()
    running.run(60)
    assert view(code)["moves"] == []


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
