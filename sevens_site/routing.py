"""The sockets' routes."""

from typing import Any

from channels.routing import URLRouter
from channels.sessions import CookieMiddleware
from django.urls import path

from games.features.table.consumer import TableConsumer
from games.pages.consumer import PersonalConsumer
from infra.realtime.consumer import RefusingConsumer

# Any, because Django's `path` is typed for views alone.
consumers: dict[str, Any] = {
    "ws/tables/<code:code>/": TableConsumer.as_asgi(),
    "ws/me/": PersonalConsumer.as_asgi(),
    "<path:unknown>": RefusingConsumer.as_asgi(),
    "": RefusingConsumer.as_asgi(),
}
application = CookieMiddleware(URLRouter([path(route, consumer) for route, consumer in consumers.items()]))
