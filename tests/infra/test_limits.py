import json
import socket
import sys
from contextlib import ExitStack, suppress

import pytest
from hypothesis import HealthCheck, given, settings, strategies
from websockets.exceptions import ConnectionClosed

from games.models.hidden import MoveRow
from harness.services import eventually
from harness.site import ROOT
from harness.visitor import Visitor
from tests.records.test_checking import anything
from tests.table.test_socket import goodbye
from tests.tables import practice

TYPES = ["move", "undo", "next", "back", "away", "say", "level", "hint"]
FIELDS = ["move", "version", "round", "seat", "phrase", "level"]
commands = strategies.fixed_dictionaries(
    {"type": strategies.sampled_from(TYPES)}, optional=dict.fromkeys(FIELDS, anything | strategies.integers(-1, 3))
)


def test_arbitrary_json_never_breaks_a_socket_or_makes_a_move(signed_in, ana):
    visitor, code = signed_in(ana), practice(ana)

    @settings(max_examples=25, suppress_health_check=list(HealthCheck))
    @given(strategies.lists(anything | commands, min_size=10, max_size=20))
    def throw(messages):
        with visitor.socket(code) as table:
            for message in messages:
                table.connection.send(json.dumps(message))
            table.send(type="ping")
            while table.receive()["type"] != "pong":
                pass

    throw()
    assert not MoveRow.objects.exists()


@pytest.mark.parametrize("message", ["x" * 70_000, "x" * 10**6, ["x" * 30_000] * 3], ids=["long", "huge", "in parts"])
def test_a_frame_far_over_the_limit_closes_only_its_own_socket_and_says_why(signed_in, ana, message):
    visitor, code = signed_in(ana), practice(ana)
    with visitor.socket(code) as table, visitor.socket(code) as other:
        with suppress(ConnectionClosed):
            table.connection.send(message)
        with pytest.raises(ConnectionClosed) as closed:
            table.receive()
        assert (closed.value.rcvd.code, "65536" in closed.value.rcvd.reason) == (1009, True)
        assert other.move()["moves"][0] == "7D"


def test_a_player_may_have_twenty_sockets(signed_in, ana):
    visitor, code = signed_in(ana), practice(ana)
    with ExitStack() as open_ones:
        sockets = [open_ones.enter_context(visitor.socket(code)) for _ in range(20)]
        with pytest.raises(ConnectionClosed, match="over 20 sockets"):
            visitor.socket(code)
        sockets[0].connection.close()
        open_ones.enter_context(eventually(lambda: visitor.socket(code), ConnectionClosed))


def test_commands_sent_faster_than_they_can_be_handled_do_not_pile_up(signed_in, ana):
    with signed_in(ana).socket(practice(ana)) as table:
        frame = b'\x81\x8f\0\0\0\0{"type":"back"}'
        table.connection.socket.sendall(frame * 2000)
        assert goodbye(table) == 4429


def test_a_client_that_never_reads_is_dropped(site):
    """The kernel's own buffers would take thousands of views to fill, so the server's are made small."""
    script = (
        "import socket, sys; sys.argv[0] = 'sevens'; accept = socket.socket.accept\n"
        "def small(self):\n"
        "    found = accept(self); found[0].setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, 1); return found\n"
        "socket.socket.accept = small\n"
        "from sevens_site.cli import main; main()"
    )
    site.command, site.variables["PYTHONPATH"] = (sys.executable, "-c", script), str(ROOT)
    server = site.serve()
    visitor = Visitor(server.url)
    code = visitor.play_now()
    with socket.socket() as deaf, visitor.socket(code) as table:
        deaf.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 1)
        deaf.connect(("127.0.0.1", server.port))
        deaf.sendall(
            f"GET /ws/tables/{code}/ HTTP/1.1\r\nHost: 127.0.0.1:{server.port}\r\nOrigin: {server.url}\r\n"
            "Upgrade: websocket\r\nConnection: Upgrade\r\nSec-WebSocket-Version: 13\r\n"
            "Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\n\r\n".encode()
        )
        assert b" 101 " in deaf.recv(20)
        for change in range(400):
            table.command(type="level", level=("easy", "hard")[change % 2])
        assert eventually(lambda: deaf.getsockopt(socket.SOL_SOCKET, socket.SO_ERROR), seconds=10)


@pytest.mark.parametrize(
    "head",
    ["Content-Length: 1000000000\r\n\r\n", f"Transfer-Encoding: chunked\r\n\r\n11000\r\n{'x' * 0x11000}"],
    ids=["stated", "chunked"],
)
def test_a_large_request_is_refused_before_it_has_all_arrived(server, head):
    with socket.create_connection(("127.0.0.1", server.port), timeout=20) as client:
        client.sendall(f"POST /play/ HTTP/1.1\r\nHost: localhost\r\n{head}".encode())
        answer = client.recv(1000)
    assert answer.startswith(b"HTTP/1.1 413")
    assert answer.endswith(b"at most 64 kB.\n")
