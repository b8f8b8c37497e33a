"""`sevens connect` as a process, against a real site."""

import shutil
import signal
import socket

import pytest

from games.models import SeatRow
from games.records.checking import check
from games.rules import FaceDown
from harness.visitor import Visitor, code_in
from tests import tables
from tests.bots import own_bots


@pytest.fixture
def connect(site):
    shutil.copy(own_bots.__file__, site.folder / "own.py")
    return lambda *arguments: site.start(*site.command, "connect", *arguments)


def open_table(host, **game):
    return host.post("/tables/new/", level="easy", clock="0", **game).url


def ending_of(program):
    status = program.popen.wait(60)
    assert "Traceback" not in program.output
    return status, program.output


def test_a_released_bot_and_a_level_play_a_match_in_which_a_pass_is_a_choice(visitor, connect):
    address = open_table(visitor, game="shichi_narabe", rounds="2")
    code, programs = code_in(address), []
    for arguments in ((address, "own:released", "--name", " Deep  Seven "), (f" {address.upper()[:-1]} ", "Medium ")):
        programs.append(connect(*arguments))
        programs[-1].wait_for("Waiting for the host")
    visitor.post(f"/tables/{code}/start/")
    with visitor.socket(code) as table:
        view = table.play_match()

    seats = [(seat["name"], seat["guest"], seat["program"], seat["timeouts"]) for seat in view["seats"][:3]]
    assert seats == [
        ("Guest #1", True, False, 0),
        ("Deep Seven (program)", True, True, 0),
        ("Program #3", True, True, 0),
    ]
    for program, place in zip(programs, view["places"][1:], strict=False):
        status, output = ending_of(program)
        assert status == 0
        assert "After round 1: Guest #1" in output
        assert output.endswith(f"Placed {place} of 4.\n")
    check(visitor.record(code))


@pytest.mark.parametrize(("game", "players", "move"), [("ristiseiska_given", 3, "give:9H"), ("pai_qi", 8, "drop:9H")])
def test_a_level_makes_face_down_moves_and_a_released_bot_stops_and_names_them(
    server, signed_in, ana, connect, game, players, move
):
    code, programs = tables.room(ana, **tables.game(game, players=players, target=None, rounds=2)), []
    for bot in ("own:released", "medium"):
        programs.append(connect(f"{server.url}/tables/{code}/", bot))
        programs[-1].wait_for("Waiting for the host")
    (host := signed_in(ana)).post(f"/tables/{code}/start/")
    with host.socket(code) as table:
        view = table.play_match()
    (stopped, report), (finished, _) = map(ending_of, programs)
    assert (stopped, finished, view["seats"][2]["left"]) == (1, 0, False)
    assert f"a move such as {move}" in report
    assert any(isinstance(each, FaceDown) for round_ in check(host.record(code)) for each in round_.moves_of(2))


def test_it_plays_on_after_the_site_has_been_killed(site, connect):
    server = site.serve()
    host = Visitor(server.url)
    code = code_in(address := open_table(host, rounds="1"))
    program = connect(address, "easy")
    program.wait_for("Waiting for the host")
    host.post(f"/tables/{code}/start/")
    server.stop(signal.SIGKILL)
    program.wait_for("Reconnecting")
    site.serve(server.port)
    with host.socket(code) as table:
        assert table.play_match()["phase"] == "finished"
    assert ending_of(program)[0] == 0


def test_a_killed_program_takes_its_seat_back_and_a_running_ones_is_left_alone(visitor, connect):
    code = code_in(address := open_table(visitor, rounds="1"))
    for seat in (2, 3):
        (killed := connect(address, "easy")).wait_for(f"Seated as Program #{seat}")
    visitor.post(f"/tables/{code}/start/")
    killed.stop(signal.SIGKILL)
    again = connect(address, "easy")
    with visitor.socket(code) as table:
        view = table.play_match()
    assert ending_of(again)[0] == 0
    assert again.output.endswith(f"Placed {view['places'][2]} of 4.\n")


@pytest.mark.parametrize(
    ("bot", "report"),
    [("own:raises", "raised ZeroDivisionError"), ("own:hangs", "was stopped after 1 s with no answer (own.py, line")],
)
def test_a_bot_that_fails_is_reported_and_the_table_goes_on(visitor, connect, bot, report):
    code = code_in(address := open_table(visitor, game="shichi_narabe", rounds="1"))
    program = connect(address, bot, "--timeout", "1")
    program.wait_for("Waiting for the host")
    visitor.post(f"/tables/{code}/start/")
    with visitor.socket(code) as table:
        view = table.play_match()
    assert (view["phase"], view["seats"][1]["left"]) == ("finished", True)
    status, output = ending_of(program)
    assert status == 1
    assert f"{bot} {report}" in output
    assert "It sat in seat 1" in output


@pytest.mark.parametrize(
    ("event", "status", "report", "seated"),
    [
        ("stopped", 130, "Stopped.\nLeft the table.", 1),
        ("removed", 1, "The host has removed this program.", 1),
        ("deserted", 1, "Everyone else has left the waiting room", 0),
    ],
)
def test_it_does_not_linger_in_a_waiting_room(server, signed_in, ana, connect, event, status, report, seated):
    code, host = tables.room(ana), signed_in(ana)
    program = connect(f"{server.url}/tables/{code}/", "easy")
    program.wait_for("Waiting for the host")
    if event == "stopped":
        program.popen.terminate()
    elif event == "removed":
        host.post(f"/tables/{code}/remove/", seat="1", version=tables.view(code)["version"])
    else:
        host.post(f"/tables/{code}/leave/")
    assert ending_of(program)[0] == status
    assert report in program.output
    assert SeatRow.objects.filter(player__isnull=False).count() == seated


def test_it_says_why_it_cannot_sit(server, four, connect):
    at, ana = f"{server.url}/tables/%s/", four[0]
    free = tables.room(ana)
    reports = {
        (at % tables.room(*four), "easy"): "Cannot sit down. That table is full",
        (at % tables.practice(ana), "easy"): "Cannot sit down. A program may sit only at a casual table.",
        (at % free, "easy", "--name", "<b>"): "Cannot sit down. A name may have letters",
        (at % free, "own:missing"): "own:missing cannot be imported",
        (at % "BCDFG", "easy"): "There is no table at",
        (server.url, "easy"): "is not a table's link, such as",
    }
    for arguments, report in reports.items():
        status, output = ending_of(connect(*arguments))
        assert status != 0
        assert report in output
    assert tables.column(free, "name") == ["ana", None, None, None]


def test_it_says_when_nothing_is_listening(connect):
    with socket.socket() as unused:
        unused.bind(("127.0.0.1", 0))
        host = f"127.0.0.1:{unused.getsockname()[1]}"
        assert ending_of(connect(f"{host}/tables/BCDFG", "easy")) == (
            1,
            f"Cannot reach http://{host}: Connection refused.\n",
        )
