"""What the site says when its services are away."""

import logging

from django.core.cache import cache
from django.db import Error
from django.http import HttpRequest, HttpResponse
from django.template.loader import render_to_string
from django.utils.deprecation import MiddlewareMixin
from redis import RedisError

from games.models import Match
from games.scheduling.heartbeat import is_beating
from infra.outages import SERVICE_IS_AWAY

logger = logging.getLogger(__name__)


class HealthMiddleware(MiddlewareMixin):
    def process_request(self, request: HttpRequest) -> HttpResponse | None:
        # Before any check of the host, because a load balancer asks by the process's own address.
        return _health() if request.path == "/healthz" else None

    def process_exception(self, request: HttpRequest, exception: Exception) -> HttpResponse | None:
        if not isinstance(exception, SERVICE_IS_AWAY):
            return None
        logger.warning("A page cannot be served, because a service is away: %s", exception)
        return HttpResponse(render_to_string("503.html"), status=503, headers={"Retry-After": "5"})


def _health() -> HttpResponse:
    fault = _fault()
    return HttpResponse(fault or "ok", "text/plain", 503 if fault else 200, headers={"Cache-Control": "no-store"})


def _fault() -> str:
    if not is_beating():  # A full disk can still be read, and asking an absent service takes seconds.
        return "Nothing can be saved: the database or Redis is away, or the disk is full."
    try:
        Match.objects.exists()
        cache.get("health")
    except Error:
        return "The database is away, or not migrated."
    except RedisError:
        return "Redis is away."
    return ""
