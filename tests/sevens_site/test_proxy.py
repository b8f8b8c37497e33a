"""Behind Caddy, with the deployed Caddyfile."""

import re
import signal
import subprocess
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack

import psycopg
import pytest

from harness.services import eventually, free_port, tls_proxy
from harness.site import Site
from harness.visitor import Visitor
from tests.conftest import installed

pytestmark = [pytest.mark.slow, pytest.mark.filterwarnings("ignore:Unverified HTTPS")]

CDN = "127.0.0.5"


@pytest.fixture(scope="module")
def proxy(tmp_path_factory):
    port = free_port()
    with ExitStack() as running:
        variables = {"SEVENS_URL": f"https://localhost:{port}", "SEVENS_PROXIES": "2"}
        site = running.enter_context(Site(tmp_path_factory.mktemp("site"), **variables))
        yield running.enter_context(installed(tls_proxy(port, site.serve().port, SEVENS_CDN=f"{CDN}/32")))


def visitor_from(proxy, source, forwarded=None):
    visitor = Visitor(proxy.url)
    visitor.session.verify = False
    visitor.session.headers.update({"Origin": proxy.url, "X-Forwarded-For": forwarded})
    visitor.session.get_adapter(proxy.url).init_poolmanager(1, 1, source_address=(source, 0))
    return visitor


def test_an_oversized_upload_is_refused_for_its_sender_alone(proxy):
    sender, other = visitor_from(proxy, "127.0.0.2"), visitor_from(proxy, "127.0.0.3")
    for size in (70_000, *[300_000] * 20):
        refused = sender.post("/play/", level="x" * size)
        assert (refused.status_code, refused.text) == (413, "A request may be at most 64 kB.\n")
        assert other.get("/healthz").text == "ok"


def test_visitors_behind_a_cdn_are_told_apart_and_nobody_else_is_believed(proxy):
    def resets(source, forwarded, number):
        visitor = visitor_from(proxy, source, forwarded)
        return visitor.post("/accounts/password/reset/", email=f"{number}@example.org").status_code

    assert [resets(CDN, f"192.0.2.{number}, 2001:db8::{number}", number) for number in range(21)] == [200] * 20 + [429]
    assert resets(CDN, "192.0.2.1", 99) == resets("127.0.0.4", "2001:db8::1", 99) == 200


def test_hsts_covers_this_host_alone(proxy):
    header = visitor_from(proxy, "127.0.0.2").get("/").headers["Strict-Transport-Security"]
    assert header == "max-age=15552000"


def test_caddy_will_not_start_on_an_address_that_would_leave_pages_empty(proxy):
    port = free_port()
    with pytest.raises(subprocess.CalledProcessError), tls_proxy(port, 1, SEVENS_URL=f"https://localhost:{port}/"):
        pass


def test_forms_get_through_once_a_dead_process_has_been_noticed(site, proxy):
    def twenty_forms():
        return {visitor.post("/accounts/options/", pace="fast", only="pace").status_code for _ in range(20)}

    site.variables["SEVENS_URL"] = f"https://localhost:{(port := free_port())}"
    first, second = site.serve(), site.serve()
    with tls_proxy(port, first.port, second.port) as own:
        visitor = visitor_from(own, "127.0.0.2")
        visitor.play_now()
        second.stop(signal.SIGKILL)
        assert visitor.get("/").ok
        eventually(lambda: twenty_forms() == {204}, seconds=10)


def test_the_health_check_and_files_are_answered_while_pages_wait_for_the_database(site_on_postgresql):
    url = site_on_postgresql.variables["DATABASE_URL"]
    site_on_postgresql.variables["DATABASE_URL"] += "?pgbouncer=true"  # No time-outs.
    server = site_on_postgresql.serve()
    stylesheet = re.search(r"/static/site/site\S+css", Visitor(server.url).get("/").text)[0]
    with ThreadPoolExecutor(4) as crowd, psycopg.connect(url) as holder:
        holder.execute("LOCK games_rating")
        pages = [crowd.submit(Visitor(server.url).get, "/leaderboard/") for _ in range(4)]
        eventually(lambda: holder.execute("SELECT count(*) > 1 FROM pg_locks WHERE NOT granted").fetchone()[0])
        assert all(Visitor(server.url).get(path).ok for path in ("/static/icon.svg", stylesheet))
        assert not any(page.done() for page in pages)
