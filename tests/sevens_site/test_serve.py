import re
import signal
import socket
import sqlite3
from contextlib import closing

import psutil
import pytest

from harness.services import eventually
from harness.site import Site
from harness.visitor import PASSWORD, Visitor


def sentence(result):
    assert (result.returncode, result.stdout, result.stderr.count("\n")) == (1, "", 1), result.stderr
    return result.stderr


def test_with_nothing_configured_one_process_is_the_whole_site(site):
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
from games.store.loading import load
from games.table.actions import carry_out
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
        assert (table.view["you"], table.view["turn"], table.view["version"]) == (0, 0, before["version"] + 4)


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
