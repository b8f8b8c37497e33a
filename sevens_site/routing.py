"""The sockets' routes."""

from typing import Any

from channels.routing import URLRouter
from channels.sessions import CookieMiddleware
from django.urls import path

from games.features.clubs.consumer import MemberConsumer, PageConsumer
from games.features.lobby.consumer import LobbyConsumer
from games.features.reviews.consumer import GradesConsumer
from games.features.table.consumer import TableConsumer
from infra.realtime.consumer import RefusingConsumer

# Any, because Django's `path` is typed for views alone.
consumers: dict[str, Any] = {
    "ws/tables/<code:code>/": TableConsumer.as_asgi(),
    "ws/tables/<code:code>/grades/<int:position>/": GradesConsumer.as_asgi(),
    "ws/lobby/": LobbyConsumer.as_asgi(),
    "ws/clubs/": MemberConsumer.as_asgi(),
    "ws/clubs/<code:code>/": PageConsumer.as_asgi(),
    "ws/nights/<code:code>/": PageConsumer.as_asgi(),
    "<path:unknown>": RefusingConsumer.as_asgi(),
    "": RefusingConsumer.as_asgi(),
}
application = CookieMiddleware(URLRouter([path(route, consumer) for route, consumer in consumers.items()]))
