"""When the site was up, so that no clock counts the time for which it was down."""

from datetime import UTC, datetime

from django.core.cache import cache
from django.db import transaction
from django.utils import timezone

from games.match.steps.clock import Uptime
from games.models import Heartbeat, Match
from games.store.publishing import wake
from infra import prepared

HEARTBEAT = prepared.Select(Heartbeat, source="games_heartbeat")


def uptime() -> Uptime:
    for (heart,) in HEARTBEAT():
        return Uptime(heart.up_since, heart.beat_at)
    return Uptime(datetime.min.replace(tzinfo=UTC), timezone.now())


def beat() -> None:
    """Notes that the site can take a move. After a gap, every running clock starts afresh."""
    cache.get("heartbeat")  # With Redis away no socket can open, so the site counts as down.
    with transaction.atomic():
        heart, _ = Heartbeat.objects.select_for_update().get_or_create(pk=1)
        now = timezone.now()
        if was_down := Uptime(heart.up_since, heart.beat_at).has_stopped(now):
            heart.up_since = now
        heart.beat_at = now
        heart.save()
    if was_down:
        # Each would be put right when it fell due, but until then its players would see the old clock.
        timed = Match.objects.filter(due_at__isnull=False, clock__gt=0, started_at__isnull=False)
        for code in timed.values_list("code", flat=True):
            wake(code)
