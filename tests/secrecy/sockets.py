"""The site's sockets, spoken to in this process."""

import asyncio
import json
from contextlib import contextmanager
from functools import cache
from threading import Thread

from channels.testing import WebsocketCommunicator
from django.conf import settings

from infra.realtime.consumer import RefusingConsumer
from sevens_site.asgi import application
from sevens_site.routing import consumers

TABLE, PERSONAL = "ws/tables/<code:code>/", "ws/me/"
PATIENCE = 30


def socket_routes():
    return {route for route, consumer in consumers.items() if consumer.consumer_class is not RefusingConsumer}


@cache
def loop():
    """Starts a loop that never stops, because the process goes on sending its news to the loop of its last socket."""
    running = asyncio.new_event_loop()
    Thread(target=running.run_forever, daemon=True).start()
    return running


def run(coroutine):
    return asyncio.run_coroutine_threadsafe(coroutine, loop()).result()


class Socket:
    """Keeps every frame that it is sent, as text. A closing is kept as a message of the type `closed`."""

    def __init__(self, communicator):
        self.communicator, self.frames = communicator, []

    def send(self, **message):
        run(self.communicator.send_json_to(message))

    def receive(self):
        event = run(self.communicator.receive_output(PATIENCE))
        self.frames.append(event.get("text") or json.dumps(event | {"type": "closed"}))
        return json.loads(self.frames[-1])

    def types(self, count):
        return [self.receive()["type"] for _ in range(count)]

    def catch_up(self):
        """Gives the messages that come before the answer to a ping."""
        self.send(type="ping")
        messages = []
        while (message := self.receive())["type"] != "pong":
            messages.append(message)
        return messages


@contextmanager
def socket(route, session, code=""):
    async def connect():
        communicator = WebsocketCommunicator(application, "/" + route.replace("<code:code>", code), headers)
        communicator.scope["client"] = ("127.0.0.1", 0)
        assert (await communicator.connect(PATIENCE))[0]
        return communicator

    cookie = f"{settings.SESSION_COOKIE_NAME}={session}" if session else ""
    headers = [(b"host", b"localhost"), (b"origin", b"http://localhost"), (b"cookie", cookie.encode())]
    communicator = run(connect())
    try:
        yield Socket(communicator)
    finally:
        run(communicator.disconnect(timeout=PATIENCE))
