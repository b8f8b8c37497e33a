"""Daphne, as this site runs it. Importing this installs Twisted's reactor."""

from collections.abc import Callable
from typing import Any

from daphne import server
from daphne.endpoints import build_endpoint_description_strings

from sevens_site.asgi import application

# Well above the stated size of a message, so that one which is merely too long is refused rather than cut off.
LONGEST_FRAME = 64 * 1024


class Server(server.Server):
    def __init__(self, host: str, port: int, when_ready: Callable[[], None]) -> None:
        super().__init__(
            application,
            endpoints=[f"{text}:backlog=1024" for text in build_endpoint_description_strings(host, port)],
            websocket_max_message_size=LONGEST_FRAME,
            websocket_max_frame_size=LONGEST_FRAME,
            ready_callable=when_ready,
        )

    async def handle_reply(self, protocol: Any, message: dict[str, Any]) -> None:
        # Daphne itself would drop the reason.
        if message["type"] == "websocket.close" and message.get("reason") and protocol.state == protocol.STATE_OPEN:
            protocol.sendClose(message["code"], message["reason"])
        else:
            await super().handle_reply(protocol, message)
