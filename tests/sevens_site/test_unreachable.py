"""A real site that runs on while its proxy does not."""

import signal
from datetime import timedelta

import pytest
from django.db.models import F
from django.utils import timezone

from games import store
from games.models import Heartbeat, Match
from games.scheduling.scheduler import sweep
from games.store import cache
from harness.services import eventually, free_port, plain_proxy
from harness.site import Site
from harness.visitor import Visitor
from tests.conftest import installed
from tests.tables import column, ranked, session_of

pytestmark = pytest.mark.slow

MINUTE = timedelta(minutes=1)


@pytest.fixture
def proxy(request, shared_database, tmp_path, db):
    """The site is told of its proxy only if the test asks."""
    port = free_port()
    variables = {"SEVENS_URL": f"http://127.0.0.1:{port}"} if request.param else {}
    with Site(tmp_path, **shared_database, **variables) as site, installed(plain_proxy(port, site.serve().port)) as own:
        yield own


def has_stopped():
    return store.uptime().has_stopped(timezone.now())


def stays_up(seconds):
    until = timezone.now() + timedelta(seconds=seconds)
    eventually(lambda: store.uptime().until > until)


def time_outs_a_minute_later(code):
    Heartbeat.objects.update(up_since=F("up_since") - 2 * MINUTE)
    Match.objects.update(waiting_since=F("waiting_since") - MINUTE, due_at=F("due_at") - MINUTE)
    cache.clear()
    sweep()
    return sum(column(code, "timeouts"))


@pytest.mark.parametrize("proxy", [False], indirect=True)
def test_sockets_that_go_silent_are_cut_or_are_closed_by_the_proxy_stop_the_clocks(proxy, four):
    code, visitor = ranked(*four), Visitor(proxy.url, session_of(four[0]))
    with visitor.socket(code) as table:
        stays_up(1)
        proxy.popen.send_signal(signal.SIGSTOP)
        eventually(has_stopped)
        assert time_outs_a_minute_later(code) == 0
        proxy.popen.send_signal(signal.SIGCONT)
        version = table.view["version"]
        table.until(lambda view: view["version"] > version and view["seconds_left"] > 0)

        proxy.kill()
        eventually(has_stopped)
        assert time_outs_a_minute_later(code) == 0
    proxy.start()
    with visitor.socket(code) as table:
        stays_up(0)
        assert sum(column(code, "timeouts")) == 0
        proxy.popen.terminate()
        eventually(has_stopped)
        assert time_outs_a_minute_later(code) == 0


@pytest.mark.parametrize("proxy", [True], indirect=True)
def test_with_every_page_closed_the_clocks_run_until_the_proxy_dies(proxy, four):
    code = ranked(*four)
    with Visitor(proxy.url, session_of(four[0])).socket(code):
        stays_up(7)  # By when the site has tried its own address twice.
    stays_up(4)
    assert time_outs_a_minute_later(code) == 1
    proxy.kill()
    eventually(has_stopped)
    assert time_outs_a_minute_later(code) == 1
    proxy.start()
    stays_up(0)
