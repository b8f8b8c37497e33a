"""What the site says when its services are away."""

import logging

from django.core.cache import cache
from django.db import Error, InterfaceError, OperationalError
from django.http import HttpRequest, HttpResponse
from django.template.loader import render_to_string
from django.utils.deprecation import MiddlewareMixin
from redis import RedisError

from games.models import Match

logger = logging.getLogger(__name__)


class HealthMiddleware(MiddlewareMixin):
    def process_request(self, request: HttpRequest) -> HttpResponse | None:
        # Before any check of the host, because a load balancer asks by the process's own address.
        return _health() if request.path == "/healthz" else None

    def process_exception(self, request: HttpRequest, exception: Exception) -> HttpResponse | None:
        if not isinstance(exception, OperationalError | InterfaceError | RedisError):
            return None
        logger.warning("A page cannot be served, because a service is away: %s", exception)
        return HttpResponse(render_to_string("503.html"), status=503, headers={"Retry-After": "5"})


def _health() -> HttpResponse:
    try:
        Match.objects.exists()
        cache.get("health")
        text, status = "ok", 200
    except Error:
        text, status = "The database is away, or not migrated.", 503
    except RedisError:
        text, status = "Redis is away.", 503
    return HttpResponse(text, "text/plain", status, headers={"Cache-Control": "no-store"})
