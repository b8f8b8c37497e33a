import os
from typing import Any

from channels.routing import ProtocolTypeRouter
from django.conf import settings
from django.contrib.staticfiles.storage import staticfiles_storage
from django.core.asgi import get_asgi_application
from django.template.loader import render_to_string
from django.utils import translation
from django.utils.module_loading import import_string

from infra.realtime.concurrency import ConcurrencyLimit
from infra.realtime.handshake import language_in
from infra.realtime.visitors import HEALTH_CHECKS

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "sevens_site.settings")

MAX_WAITING = 1000  # About half a minute's work.

django = get_asgi_application()


async def too_busy(scope: Any, receive: Any, send: Any) -> None:
    """Answers 503, using no thread and reading nothing from the database."""
    with translation.override(language_in(scope)):
        page = render_to_string("site/busy.html").encode()
    headers = {b"Content-Type": b"text/html; charset=utf-8", b"Retry-After": b"10", b"Cache-Control": b"no-store"}
    await send({"type": "http.response.start", "status": 503, "headers": list(headers.items())})
    await send({"type": "http.response.body", "body": page})


pages = ConcurrencyLimit(django, at_once=2, max_waiting=MAX_WAITING, refusal=too_busy)
# These may hash a password, wait for the mail server or take seconds, and must not keep the rest waiting.
slow_pages = ConcurrencyLimit(django, at_once=6, max_waiting=MAX_WAITING, refusal=too_busy)
# These need no database, so they never wait behind a page that does.
files = ConcurrencyLimit(django, at_once=2, max_waiting=10 * MAX_WAITING, refusal=too_busy)
# By name, because the answer for a file that does not exist is a page.
_collected: dict[str, str] = getattr(staticfiles_storage, "hashed_files", {})
FILES = {settings.STATIC_URL + name for name in (*_collected, *_collected.values())}


def queue_for(path: str) -> Any:
    if path in HEALTH_CHECKS:
        return django  # A proxy takes a process that is slow to answer these for dead.
    if path in FILES:
        return files
    return slow_pages if path.startswith(("/accounts/", "/admin/", "/me/delete/")) else pages


async def http(scope: Any, receive: Any, send: Any) -> None:
    # A proxy that ends TLS without saying so must not be answered with redirects for ever.
    if settings.SECURE_SSL_REDIRECT:
        scope = scope | {"scheme": "https"}
    await queue_for(scope["path"])(scope, receive, send)


# By name, because consumers import models, which need Django to have been set up above.
application = ProtocolTypeRouter({"http": http, "websocket": import_string("sevens_site.routing.application")})
