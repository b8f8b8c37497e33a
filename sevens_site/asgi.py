import asyncio
import os
from contextlib import nullcontext
from typing import Any

from channels.routing import ProtocolTypeRouter
from django.conf import settings
from django.core.asgi import get_asgi_application
from django.db import connection
from django.utils.module_loading import import_string

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "sevens_site.settings")

pages = get_asgi_application()
# Django gives each request a thread and a connection. More at once would only slow whichever holds SQLite's lock.
turns = asyncio.Semaphore(12) if connection.vendor == "sqlite" else nullcontext()


async def http(scope: Any, receive: Any, send: Any) -> None:
    # A proxy that ends TLS without saying so must not be answered with redirects for ever.
    if settings.SECURE_SSL_REDIRECT:
        scope = scope | {"scheme": "https"}
    async with nullcontext() if scope["path"] == "/healthz" else turns:
        await pages(scope, receive, send)


# By name, because consumers import models, which need Django to have been set up above.
application = ProtocolTypeRouter({"http": http, "websocket": import_string("sevens_site.routing.application")})
