"""Opening the socket, against a server that only answers handshakes."""

import shutil
import ssl
import subprocess
from contextlib import closing, contextmanager
from threading import Thread

import pytest
import trustme
from websockets.datastructures import Headers
from websockets.exceptions import InvalidStatus
from websockets.http11 import Response
from websockets.sync.server import serve

from games.connect import site
from games.connect.address import Address


@contextmanager
def answering(*statuses, tls=None):
    """Refuses with each status in turn, and then says hello."""
    refusals = (Response(status, "No", Headers({"Content-Length": "0"})) for status in statuses)
    options = {"process_request": lambda *_: next(refusals, None), "ssl": tls}
    with serve(lambda socket: socket.send("hello"), "127.0.0.1", 0, **options) as server:
        Thread(target=server.serve_forever, daemon=True).start()
        origin = f"{'https' if tls else 'http'}://127.0.0.1:{server.socket.getsockname()[1]}"
        with closing(site.Site(Address(origin, "BCDFG"))) as other:
            yield other


def first_message(other):
    with closing(iter(other.sockets())) as sockets:
        return next(sockets).recv(60)


@pytest.fixture(autouse=True)
def _no_waiting(monkeypatch):
    monkeypatch.setattr(site, "RETRY_DELAYS", [0] * 10)
    monkeypatch.setenv("no_proxy", "*")


def test_it_outlasts_whatever_a_proxy_says_of_an_outage():
    with answering(429, 521, 522, 530, 502, 404, 408) as other:
        assert first_message(other) == "hello"


def test_it_takes_the_sites_own_no_for_an_answer():
    with answering(403) as other, pytest.raises(InvalidStatus):
        first_message(other)


def test_the_authorities_may_be_a_folder(monkeypatch, tmp_path):
    authority, tls = trustme.CA(), ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    authority.issue_cert("127.0.0.1").configure_cert(tls)
    authority.cert_pem.write_to_path(tmp_path / "own.pem")
    if not shutil.which("openssl"):
        pytest.skip("OpenSSL is not installed (on Debian: apt install openssl)")
    subprocess.run(["openssl", "rehash", tmp_path], check=True)
    monkeypatch.delenv("SSL_CERT_FILE", raising=False)
    monkeypatch.setenv("REQUESTS_CA_BUNDLE", str(tmp_path))
    with answering(tls=tls) as other:
        assert first_message(other) == "hello"
