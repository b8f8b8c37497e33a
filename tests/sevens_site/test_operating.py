import json
import re
import signal
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing
from http.client import HTTPConnection
from itertools import cycle

import psycopg
import pytest
import requests
from playwright.sync_api import expect
from redis import Redis

from harness.browser import thrifty_chromium
from harness.services import eventually, free_port, tls_proxy
from harness.site import Site, on_its_own_services
from harness.visitor import PASSWORD, Visitor
from tests.browser.player import Player
from tests.conftest import installed
from tests.table.test_socket import goodbye

PROXY_PORT = free_port()
PUBLIC = f"https://localhost:{PROXY_PORT}"


pytestmark = pytest.mark.slow


@pytest.fixture(scope="module")
def browser():
    with installed(thrifty_chromium()) as running:
        yield running


@pytest.fixture(scope="module")
def stack():
    with installed(on_its_own_services()) as (site, database, redis):
        metrics = free_port(), free_port()
        site.worker("--metrics", str(metrics[0]))
        yield site.serve(0, "--metrics", str(metrics[1])), metrics, site, database, redis


def test_while_the_database_is_away_the_site_says_so_and_then_carries_on(stack, browser):
    server, _, _, database, _ = stack
    visitor = Visitor(server.url)
    with browser.new_context(base_url=server.url, reduced_motion="reduce") as context:
        guest = Player(context.new_page())
        guest.page.goto("/")
        guest.button("Play now").click()
        guest.playable.first.wait_for()
        assert visitor.get("/healthz").text == "ok"
        database.kill()
        try:
            guest.playable.first.click()
            expect(guest.page.get_by_text("Nothing can be saved just now")).to_be_visible(timeout=20_000)
            expect(guest.hand).to_have_count(13)
            with ThreadPoolExecutor() as threads:
                health, lobby = threads.map(visitor.get, ["/healthz", "/lobby/"])
            assert (health.status_code, lobby.status_code, "Back in a moment" in lobby.text) == (503, 503, True)
        finally:
            database.start()
        eventually(lambda: visitor.get("/healthz").ok)
        assert server.output.count("\n") == 2, server.output
        guest.choose("Instant")
        guest.play_round()


def test_health_needs_redis_but_no_particular_host_and_news_flows_again_when_it_is_back(stack):
    def hears_of_a_change():
        table.send(type="level", level=next(levels))
        return json.loads(table.connection.recv(0.5))["type"] == "view"

    server, *_, redis = stack
    visitor, levels = Visitor(server.url), cycle(["easy", "hard"])
    with visitor.socket(visitor.play_now()) as table:
        table.until()
        redis.kill()
        try:
            assert visitor.get("/healthz").status_code == 503
        finally:
            redis.start()
        eventually(lambda: requests.get(f"{server.url}/healthz", headers={"Host": "balancer"}, timeout=20).ok)
        eventually(hears_of_a_change, TimeoutError)
        with Redis.from_url(redis.url) as client:
            assert client.publish(client.pubsub_channels("*table*")[0], "not news")
        eventually(hears_of_a_change, TimeoutError)


def test_metrics_are_on_a_port_of_their_own(stack):
    def reading(port, name):
        text = requests.get(f"http://127.0.0.1:{port}/metrics", timeout=20).text
        return float(re.search(rf"^sevens_{name} (.+)", text, re.MULTILINE)[1])

    server, (worker, web), _, database, _ = stack
    visitor, moves = Visitor(server.url), reading(web, "move_seconds_count")
    bot_runs = reading(worker, "bot_delay_seconds_count")
    with visitor.socket(code := visitor.play_now()) as table:
        table.until()
        table.move()
        table.until()
        eventually(lambda: (reading(web, "move_seconds_count"), reading(web, "open_sockets")) == (moves + 1, 1))
        runs = 1 if table.view["leader"] == 0 else 2  # Of bots' turns: after the move, and any before it.
        eventually(lambda: reading(worker, "bot_delay_seconds_count") == bot_runs + runs)
    with psycopg.connect(database.url, autocommit=True) as admin, psycopg.connect(database.url) as holder:
        admin.execute("UPDATE games_match SET due_at = now() + '1 second' WHERE code = %s", [code])
        holder.execute("SELECT 1 FROM games_match WHERE code = %s FOR UPDATE", [code])
        eventually(lambda: reading(worker, "overdue_matches") == 1)
        assert holder.execute("SELECT count(*) FROM pg_locks WHERE NOT granted").fetchone() == (0,)
    eventually(lambda: reading(worker, "overdue_matches") == 0)
    assert visitor.get("/metrics").status_code == 404


def test_sigterm_sends_sockets_elsewhere_and_finishes_the_requests_in_hand(stack):
    _, _, site, database, _ = stack
    server = site.serve()
    visitor = Visitor(server.url)
    with (
        visitor.socket(visitor.play_now()) as table,
        ThreadPoolExecutor() as threads,
        psycopg.connect(database.url) as holder,
        closing(HTTPConnection("127.0.0.1", server.port, timeout=5)) as kept_alive,
    ):
        holder.execute("LOCK games_rating")
        in_hand = threads.submit(visitor.get, "/leaderboard/")
        eventually(lambda: holder.execute("SELECT 1 FROM pg_locks WHERE NOT granted").fetchone())
        kept_alive.request("GET", "/healthz")
        assert kept_alive.getresponse().read() == b"ok"
        server.popen.send_signal(signal.SIGTERM)
        assert goodbye(table) == 4503
        assert kept_alive.sock.recv(1) == b""
        holder.rollback()
        assert in_hand.result().status_code == 200
    assert server.popen.wait(20) == 0


def test_a_match_whose_lock_is_never_let_go_holds_up_no_other(stack):
    server, _, _, database, _ = stack
    visitor = Visitor(server.url)
    stuck, free = visitor.play_now(), visitor.play_now()
    with ExitStack() as running:
        windows = [running.enter_context(visitor.socket(stuck)) for _ in range(6)]
        other = running.enter_context(visitor.socket(free))
        windows[0].until()
        holder = running.enter_context(psycopg.connect(database.url))
        holder.execute("SELECT 1 FROM games_match WHERE code = %s FOR UPDATE", [stuck])
        windows[0].send(type="level", level="hard")
        eventually(lambda: holder.execute("SELECT 1 FROM pg_locks WHERE NOT granted").fetchone())
        for window in windows[1:]:
            window.send(type="back")
        other.until()
        other.move()
        assert holder.execute("SELECT count(*) FROM pg_locks WHERE NOT granted").fetchone() == (1,)
        assert windows[0].receive()["code"] == "unavailable"


def test_a_database_error_is_logged_without_the_row_that_it_quotes(stack):
    server, _, _, database, _ = stack
    with psycopg.connect(database.url, autocommit=True) as admin:
        admin.execute("ALTER TABLE games_round ADD CONSTRAINT broken CHECK (number > 1) NOT VALID")
        try:
            assert Visitor(server.url).post("/play/", level="easy").status_code == 500
        finally:
            admin.execute("ALTER TABLE games_round DROP CONSTRAINT broken")
    logged = server.output.partition('constraint "broken"')[2]
    assert "DETAIL: (left out)" in logged
    assert not re.search(r'[0-9a-f]{32}|"\w\w?[CHDS]"', logged)


def test_a_socket_that_closes_leaves_no_subscription_behind(stack):
    server, *_, redis = stack
    visitor = Visitor(server.url)
    code = visitor.play_now()
    with Redis.from_url(redis.url) as client:
        with visitor.socket(code) as table:
            table.until()
            assert client.pubsub_channels(f"*{code}")
            for level in ("easy", "hard") * 5:
                table.send(type="level", level=level)
        eventually(lambda: not client.pubsub_channels(f"*{code}"))


def test_limits_hold_across_processes(stack):
    server, _, site, *_ = stack
    visitors = [Visitor(server.url), Visitor(site.serve().url)]
    answers = [visitors[n % 2].post("/accounts/login/", login="nobody", password="x").text for n in range(11)]
    assert ["Too many failed" in answer for answer in answers] == [False] * 10 + [True]


@pytest.mark.filterwarnings("ignore:Unverified HTTPS")
def test_behind_a_tls_proxy_on_an_unusual_port(tmp_path, browser):
    with ExitStack() as running:
        site = running.enter_context(Site(tmp_path, SEVENS_URL=PUBLIC))
        assert site.run("check", "--deploy").stdout == "System check identified no issues (2 silenced).\n"
        running.enter_context(installed(tls_proxy(PROXY_PORT, site.serve().port, free_port())))  # The second is down.
        context = browser.new_context(base_url=PUBLIC, ignore_https_errors=True, reduced_motion="reduce")
        running.enter_context(context)
        player = Player(context.new_page())
        policy = player.page.goto("/accounts/signup/").headers["content-security-policy"]
        assert ("default-src 'self'" in policy, "unsafe" in policy) == (True, False)
        player.page.get_by_label("Name").fill("Bill")
        for field in player.page.get_by_label("Password").all():
            field.fill(PASSWORD)
        player.button("Sign up").click()
        player.button("Play now").click()
        player.playable.first.click()
        expect(player.playable.first).to_be_visible(timeout=20_000)
        assert all(cookie["secure"] for cookie in context.cookies())
        assert site.seed("User.objects.get().password").startswith("argon2$")

        def resets(source, forged):
            visitor = Visitor(PUBLIC)
            visitor.session.verify = False
            visitor.session.headers.update({"Origin": PUBLIC, "X-Forwarded-For": f"127.9.9.{forged}"})
            visitor.session.get_adapter(PUBLIC).init_poolmanager(1, 1, source_address=(source, 0))
            return visitor.post("/accounts/password/reset/", email=f"{forged}@example.org").status_code

        assert [resets("127.0.0.2", forged) for forged in range(21)] == [200] * 20 + [429]
        assert resets("127.0.0.3", 99) == 200
