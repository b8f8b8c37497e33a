"""Reads when the site could be reached, and whether any deadline needs to know."""

from datetime import UTC, datetime

from django.utils import timezone

from games.match.steps.clock import Uptime
from games.models import Heartbeat
from infra import prepared

HEARTBEAT = prepared.Select(Heartbeat, source="games_heartbeat")


def uptime() -> Uptime:
    for (heart,) in HEARTBEAT():
        return Uptime(heart.up_since, heart.beat_at)
    return Uptime(datetime.min.replace(tzinfo=UTC), timezone.now())


def is_anything_due(by: datetime) -> bool:
    return bool(prepared.rows("SELECT 1 FROM games_match WHERE due_at <= %s LIMIT 1", [by]))
