"""A stand-in for a browser maker's push service, on loopback. It decrypts what it gets, as the browser would."""

import json
import secrets
from contextlib import contextmanager
from dataclasses import dataclass, field
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from threading import Event, Thread

import http_ece
from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat
from django.utils.http import urlsafe_base64_encode


@dataclass
class Inbox:
    endpoint: str
    key: ec.EllipticCurvePrivateKey = field(default_factory=lambda: ec.generate_private_key(ec.SECP256R1()))
    auth: bytes = field(default_factory=lambda: secrets.token_bytes(16))
    messages: list[dict[str, str]] = field(default_factory=list)
    signatures: list[str] = field(default_factory=list)
    status: int = 201
    location: str = ""
    held_until: Event | None = None

    @property
    def subscription(self) -> str:
        point = self.key.public_key().public_bytes(Encoding.X962, PublicFormat.UncompressedPoint)
        keys = {"p256dh": urlsafe_base64_encode(point), "auth": urlsafe_base64_encode(self.auth)}
        return json.dumps({"endpoint": self.endpoint, "expirationTime": None, "keys": keys})


class PushService(ThreadingHTTPServer):
    def __init__(self):
        super().__init__(("127.0.0.1", 0), Handler)
        self.origin, self.inboxes = f"http://127.0.0.1:{self.server_port}", {}

    def new_inbox(self):
        path = f"/{secrets.token_hex(8)}"
        return self.inboxes.setdefault(path, Inbox(self.origin + path))


class Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        inbox, body = self.server.inboxes[self.path], self.rfile.read(int(self.headers["Content-Length"]))
        inbox.signatures.append(self.headers["Authorization"])
        inbox.messages.append(json.loads(http_ece.decrypt(body, private_key=inbox.key, auth_secret=inbox.auth)))
        if inbox.held_until:
            inbox.held_until.wait(60)
        self.send_response(inbox.status)
        self.send_header("Location", inbox.location)
        self.end_headers()

    def log_message(self, *arguments):
        pass


@contextmanager
def push_service():
    with PushService() as service:
        Thread(target=service.serve_forever, args=[0.02], daemon=True).start()
        yield service
        service.shutdown()
