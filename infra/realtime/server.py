"""Daphne, with limits, a watch on its visitors and a gentle stop. Importing this installs Twisted's reactor."""

import asyncio
from collections.abc import Callable
from datetime import timedelta
from heapq import nlargest
from operator import attrgetter
from threading import Event
from typing import Any
from weakref import WeakSet

from daphne import server
from daphne.endpoints import build_endpoint_description_strings
from daphne.http_protocol import WebRequest
from daphne.ws_protocol import WebSocketProtocol
from django.conf import settings
from django.utils import timezone
from twisted.internet.defer import Deferred

from infra.realtime.closing import CloseCode
from infra.realtime.visitors import NEVER, is_from_a_visitor, visitors
from infra.way_in import way_in

# Well above the stated size of a message, so that one which is merely too long is refused rather than cut off.
MAX_FRAME_BYTES = 64 * 1024
MAX_UNREAD_BYTES = 256 * 1024
LINGERING_SECONDS = 5
QUIET = timedelta(seconds=0.5)
SOCKETS_PINGED = 5
RESTARTING = CloseCode.UNAVAILABLE, "The site is restarting."


class LimitedRequest(WebRequest):
    """Twisted would store a body of any size before Django could refuse it."""

    received, is_refused = 0, False

    def gotLength(self, length: int | None) -> None:
        super().gotLength(0)  # In memory. For an unknown length it would open a file, which a socket never closes.
        self.refuse_if_over(length or 0)

    def handleContentChunk(self, data: bytes) -> None:
        self.received += len(data)
        self.refuse_if_over(self.received)
        if not self.is_refused:
            super().handleContentChunk(data)

    def process(self) -> Any:
        if is_from_a_visitor(self.path.decode("latin-1"), *map(self.header, (b"host", b"x-forwarded-for"))):
            visitors.hear()
        return self.channel.loseConnection() if self.is_refused else super().process()

    def header(self, name: bytes) -> str:
        return (self.getHeader(name) or b"").decode("latin-1")

    def refuse_if_over(self, size: int) -> None:
        most, transport = settings.DATA_UPLOAD_MAX_MEMORY_SIZE, self.channel.transport
        if size > most and not self.is_refused:
            self.is_refused = True
            why = f"A request may be at most {most // 1024} kB.\n"
            head = f"HTTP/1.1 413 Content Too Large\r\nConnection: close\r\nContent-Length: {len(why)}\r\n\r\n"
            transport.write((head + why).encode())
            # Closing now would fail the sender's next write, and it would never read the answer.
            asyncio.get_running_loop().call_later(LINGERING_SECONDS, transport.loseConnection)


class LimitedSocket(WebSocketProtocol):
    """Twisted would keep without end whatever a client does not read, be it views or answers to its pings."""

    def sendData(self, *args: Any, **kwargs: Any) -> None:
        if len(self.transport.dataBuffer) + self.transport._tempDataLen > MAX_UNREAD_BYTES:
            self.dropConnection(abort=True)
        else:
            super().sendData(*args, **kwargs)


class WatchedSocket(LimitedSocket):
    """Reports each sign of life from a visitor, and a connection that ends with no goodbye."""

    is_visitor, heard_at = False, NEVER

    def onOpen(self) -> None:
        super().onOpen()
        self.is_visitor = is_from_a_visitor("", *map(self.http_headers.get, ("host", "x-forwarded-for")))
        self.heard_at = timezone.now()

    def dataReceived(self, data: bytes) -> None:
        if self.is_visitor:
            visitors.hear()
            self.heard_at = visitors.heard_at
        super().dataReceived(data)

    def onClose(self, was_clean: bool, code: int | None, reason: str | None) -> None:
        # A proxy that is shut down says goodbye just as a browser does, and only a probe could tell them apart.
        may_be_the_proxy = self.is_visitor and "x-forwarded-for" in self.http_headers and not way_in.usual
        if may_be_the_proxy or (self.is_visitor and not was_clean):
            visitors.doubt()
        super().onClose(was_clean, code, reason)


class Server(server.Server):
    def __init__(
        self, application: Any, host: str, port: int, when_ready: Callable[[], None], draining_seconds: float
    ) -> None:
        super().__init__(
            application,
            endpoints=[f"{text}:backlog=4096" for text in build_endpoint_description_strings(host, port)],
            websocket_max_message_size=MAX_FRAME_BYTES,
            websocket_max_frame_size=MAX_FRAME_BYTES,
            # When every browser comes back at once, the last must not be turned away for having queued.
            websocket_handshake_timeout=30,
            websocket_connect_timeout=30,
            ready_callable=when_ready,
        )
        self.draining_seconds = draining_seconds
        self.channels = WeakSet[Any]()
        self.draining = Event()

    def listen_success(self, port: Any) -> None:
        super().listen_success(port)
        self.port, build = port, self.http_factory.buildProtocol

        def build_limited(address: object) -> object:
            channel = build(address)
            channel.requestFactory = LimitedRequest
            self.channels.add(channel._channel)
            return channel

        self.http_factory.buildProtocol = build_limited
        self.ws_factory.protocol = WatchedSocket
        self.ws_factory.failByDrop = False  # A bad frame is answered with a code and a reason.
        self.ping_if_quiet()

    def ping_if_quiet(self) -> None:
        """Asks the liveliest sockets for a sign of life each second, since a dead network leaves them all open."""
        server.twisted_loop.call_later(1, self.ping_if_quiet)
        if timezone.now() - visitors.heard_at < QUIET:
            return
        sockets = (each for each in self.connections if isinstance(each, WatchedSocket))
        still_open = (each for each in sockets if each.is_visitor and each.state == each.STATE_OPEN)
        for socket in nlargest(SOCKETS_PINGED, still_open, key=attrgetter("heard_at")):
            visitors.doubt()
            socket.sendPing()

    async def handle_reply(self, protocol: Any, message: dict[str, Any]) -> None:
        if message["type"] == "websocket.close" and message.get("reason"):
            _close(protocol, message["code"], message["reason"])  # Daphne itself would drop the reason.
        elif message["type"] != "websocket.send" or protocol.state == protocol.STATE_OPEN:
            await super().handle_reply(protocol, message)
        if message["type"] == "websocket.accept" and self.draining.is_set():
            _close(protocol, *RESTARTING)

    def kill_all_applications(self) -> Deferred[None]:
        return Deferred.fromFuture(asyncio.ensure_future(self.drain()))

    async def drain(self) -> None:
        """Takes nothing new, sends each socket to reconnect, and gives what is in hand time to finish."""
        self.draining.set()
        self.port.stopListening()
        for channel in self.channels:
            channel.persistent = False  # Or a proxy would go on sending requests down a connection that it has kept.
            if not channel.requests:
                channel.loseConnection()
        for protocol in self.connections:
            if isinstance(protocol, WebSocketProtocol):
                _close(protocol, *RESTARTING)
        running = {task for details in self.connections.values() if (task := details.get("application_instance"))}
        if running:
            _, running = await asyncio.wait(running, timeout=self.draining_seconds)
        for task in running:
            task.cancel()
        await asyncio.gather(*running, asyncio.sleep(0.05), return_exceptions=True)  # The last replies go out.


def _close(protocol: Any, code: int, reason: str) -> None:
    if protocol.state == protocol.STATE_OPEN:
        protocol.sendClose(int(code), reason)  # It takes no subclass of int.
