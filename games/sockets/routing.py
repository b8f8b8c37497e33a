from typing import Any

from channels.routing import URLRouter
from channels.sessions import CookieMiddleware
from django.urls import path

from games.sockets.base import NobodyHome
from games.sockets.lobby import LobbyConsumer
from games.sockets.table import TableConsumer

# Any, because Django's `path` is typed for views alone.
consumers: dict[str, Any] = {
    "ws/tables/<code:code>/": TableConsumer.as_asgi(),
    "ws/lobby/": LobbyConsumer.as_asgi(),
    "<path:unknown>": NobodyHome.as_asgi(),
    "": NobodyHome.as_asgi(),
}
application = CookieMiddleware(URLRouter([path(route, consumer) for route, consumer in consumers.items()]))
