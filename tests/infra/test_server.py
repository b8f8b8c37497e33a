"""What `infra.realtime` takes from its libraries' private parts. The limits are in `test_limits.py`."""

import signal
import socket

import pytest
from websockets.exceptions import ConnectionClosed

from harness.visitor import Visitor


def test_a_socket_is_told_why_it_is_closed(visitor):
    with pytest.raises(ConnectionClosed) as closed:
        visitor.socket("BCDFG23456")
    assert (closed.value.rcvd.code, closed.value.rcvd.reason) == (4404, "There is no such table.")


def test_stopping_ends_kept_connections_sockets_and_the_workers_threads(site):
    server = site.serve()
    visitor = Visitor(server.url)
    with visitor.socket(visitor.play_now()) as table, socket.create_connection(("127.0.0.1", server.port), 20) as kept:
        kept.sendall(b"HEAD /healthz HTTP/1.1\r\nHost: localhost\r\n\r\n")
        assert kept.recv(4096).startswith(b"HTTP/1.1 200")
        assert server.stop(signal.SIGTERM) == 0
        with pytest.raises(ConnectionClosed, match=r"4503.*restarting"):
            table.until(lambda view: False)
    assert "Traceback" not in server.output
