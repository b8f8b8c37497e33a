# Daphne publishes no types. These are the parts that the site uses.
from asyncio import AbstractEventLoop
from typing import Any

twisted_loop: AbstractEventLoop

class Server:
    abort_start: bool
    connections: dict[Any, dict[str, Any]]
    http_factory: Any
    ws_factory: Any
    def __init__(self, application: Any, **options: Any) -> None: ...
    def run(self) -> None: ...
    def listen_success(self, port: Any) -> None: ...
    async def handle_reply(self, protocol: Any, message: dict[str, Any]) -> None: ...
