import re
import signal
import socket
import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing

import psutil
import pytest
from django.http.request import validate_host

from harness.services import eventually
from harness.site import Site
from harness.visitor import PASSWORD, Visitor
from infra.origins import site_origin
from sevens_site import addresses
from sevens_site.management.commands.serve import follow_the_network


def sentence(result):
    assert (result.returncode, result.stdout, result.stderr.count("\n")) == (1, "", 1), result.stderr
    return result.stderr


def test_with_nothing_configured_one_process_is_the_whole_site(site):
    site.skips_first_start = False
    server = site.serve()
    visitor = Visitor(server.url)
    stylesheet = visitor.get(re.search(r"/static/site/site\S+css", visitor.get("/").text)[0])
    assert stylesheet.headers["Content-Encoding"] == "gzip"
    assert "immutable" in stylesheet.headers["Cache-Control"]
    assert "There is no such page" in visitor.get("/nowhere/").text
    assert (site.folder / "data" / "secret_key").stat().st_mode & 0o077 == 0

    visitor.post("/accounts/signup/", username="Bill", email="bill@example.org", password1=PASSWORD, password2=PASSWORD)
    assert "To: bill@example.org" in server.output
    with visitor.socket(visitor.play_now()) as table:
        assert table.play_round()["phase"] == "scored"
        assert server.stop(signal.SIGINT) == 0
    assert not re.search("Traceback|WARNING|ERROR", server.output)


BOT_DUE = """
from games.protocol.commands import MakeMove
from tests.tables import load
from games.features.table.actions import carry_out
table = load({code!r})
move = MakeMove(table.seat_view(table.play.turn).legal[0], table.version)
carry_out(code={code!r}, player=table.to_move.player, command=move)
"""


def test_a_bot_that_was_due_when_the_server_died_moves_once_by_itself(site):
    def moves_saved():
        with closing(sqlite3.connect(site.folder / "data" / "sevens.sqlite3")) as database:
            return database.execute("SELECT count(*) FROM games_move").fetchone()[0]

    server = site.serve()
    visitor = Visitor(server.url)
    code = visitor.play_now()
    with visitor.socket(code) as table:
        before = table.until()
    server.stop(signal.SIGKILL)
    site.run("shell", "-c", BOT_DUE.format(code=code)).check_returncode()
    assert moves_saved() == len(before["moves"]) + 1

    site.serve(server.port)
    eventually(lambda: moves_saved() == len(before["moves"]) + 4)
    with visitor.socket(code) as table:
        assert (table.view["you"], table.view["turn"], table.view["version"]) == (0, 0, before["version"] + 2)


@pytest.mark.parametrize("how", [signal.SIGINT, signal.SIGKILL])
def test_the_judge_thinks_in_another_process_which_is_replaced_if_it_dies_and_dies_with_the_server(site, how):
    def a_hint_comes():
        table.send(type="hint", version=table.view["version"])
        while (answer := table.receive())["type"] == "view":
            pass
        return answer["type"] == "hint"

    def judges():
        children = psutil.Process(server.popen.pid).children()
        return [child for child in children if child.status() != "zombie" and "spawn_main" in str(child.cmdline())]

    server = site.serve()
    visitor = Visitor(server.url)
    with visitor.socket(visitor.play_now()) as table:
        while table.until()["legal"] == ["pass"]:
            table.move()
        assert a_hint_comes()
        judges()[0].kill()
        assert a_hint_comes() or a_hint_comes()
        [judge] = judges()
    server.stop(how)
    eventually(lambda: not judge.is_running() or judge.status() == "zombie", psutil.NoSuchProcess)
    assert "Traceback" not in server.output


def test_a_busy_port_gets_one_sentence(site):
    with socket.create_server(("127.0.0.1", 0)) as busy:
        port = busy.getsockname()[1]
        assert f"Port {port} is already in use" in sentence(site.run("serve", "--port", str(port)))


def test_an_unwritable_data_folder_gets_one_sentence(tmp_path):
    (tmp_path / "file").touch()
    site = Site(tmp_path, SEVENS_DATA_DIR=str(tmp_path / "file" / "data"))
    assert "set SEVENS_DATA_DIR" in sentence(site.run("serve"))


def test_a_damaged_database_gets_one_sentence_and_is_left_alone(site):
    file = site.folder / "data" / "sevens.sqlite3"
    file.parent.mkdir()
    file.write_text("not a database" * 100)
    assert "cannot use its database" in sentence(site.run("serve", "--port", "0"))
    assert file.read_text() == "not a database" * 100


def test_a_worker_without_redis_says_that_none_is_needed(site):
    assert "needs REDIS_URL" in sentence(site.run("worker"))


def test_open_files_stay_level_and_their_soft_limit_is_raised(site):
    site.command = "sh", "-c", 'ulimit -n 1000; ulimit -Sn 256; exec "$@"', "sh", *site.command
    server = site.serve()
    process, visitor = psutil.Process(server.popen.pid), Visitor(server.url)
    assert process.rlimit(psutil.RLIMIT_NOFILE) == (1000, 1000)
    code, before = visitor.play_now(), process.num_fds()
    with ExitStack() as sockets:
        for _ in range(20):
            sockets.enter_context(visitor.socket(code))
        with ThreadPoolExecutor(40) as crowd:
            assert all(crowd.map(lambda _: Visitor(server.url).get("/lobby/").ok, range(80)))
        # The sockets' threads and the workers each keep the database and its log open, and SQLite keeps a spare for
        # each page that was in hand at once.
        threads_own = 2 * 8 + 12
        eventually(lambda: process.num_fds() <= before + 20 + threads_own, seconds=10)


def test_a_full_disk_is_an_outage_with_one_line_in_the_log(site):
    server = site.serve()
    process, visitor = psutil.Process(server.popen.pid), Visitor(server.url)
    with visitor.socket(visitor.play_now()) as table:
        for outage in (1, 2):
            table.until()
            # No file may be written beyond its first page, which is room enough for the log.
            process.rlimit(psutil.RLIMIT_FSIZE, (4096, psutil.RLIM_INFINITY))
            eventually(lambda: visitor.get("/healthz").status_code == 503, seconds=10)
            for _ in range(3):
                table.send(type="move", move=table.view["legal"][0], version=table.view["version"])
                assert (table.receive()["code"], table.receive()["type"]) == ("unavailable", "view")
                assert visitor.post("/play/").status_code == visitor.get("/healthz").status_code == 503
            process.rlimit(psutil.RLIMIT_FSIZE, (psutil.RLIM_INFINITY,) * 2)
            eventually(lambda: visitor.get("/healthz").ok)
            assert ["this outage" in line for line in server.output.splitlines()[2:]] == [True] * outage
            table.move()


def test_the_site_follows_its_machine_to_a_new_address_and_knows_its_names_at_home(rf, settings, monkeypatch):
    def is_known(host):
        return validate_host(host, settings.ALLOWED_HOSTS)

    settings.ALLOWED_HOSTS, settings.NETWORK_ADDRESS = [], None
    monkeypatch.setattr(socket, "gethostname", lambda: "Den.local")
    monkeypatch.setattr(addresses, "_on_default_route", list)
    for address in ("192.168.1.5", "192.168.1.77"):
        monkeypatch.setattr(addresses, "_interfaces", lambda address=address: ["127.0.0.1", address])
        follow_the_network()
        assert site_origin(rf.get("/", headers={"host": "localhost:8000"})) == f"http://{address}:8000"
    assert all(map(is_known, ["192.168.1.77", "den", "den.local", "den.lan", "den.home.arpa", "den.fritz.box"]))
    assert not any(map(is_known, ["192.168.1.5", "den.example.org", "other.lan"]))


@pytest.mark.parametrize(("came_by", "linked"), [("localhost", "10.0.0.7"), ("192.168.56.1", "192.168.56.1")])
def test_links_use_the_visitors_way_or_else_the_default_route(rf, settings, monkeypatch, came_by, linked):
    settings.ALLOWED_HOSTS, settings.NETWORK_ADDRESS = [], None
    monkeypatch.setattr(addresses, "_interfaces", lambda: ["127.0.0.1", "192.168.122.1", "192.168.56.1", "10.0.0.7"])
    monkeypatch.setattr(addresses, "_on_default_route", lambda: ["10.0.0.7"])
    follow_the_network()
    assert site_origin(rf.get("/", headers={"host": f"{came_by}:8000"})) == f"http://{linked}:8000"
