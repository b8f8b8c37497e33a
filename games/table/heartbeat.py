"""When the site was up, so that no clock counts the time for which it was down."""

from datetime import UTC, datetime

from django.core.cache import cache
from django.db import transaction
from django.utils import timezone

from games.match.steps.clock import LONGEST_GAP, Uptime
from games.models import Heartbeat, Match
from games.store.publishing import wake
from infra import outages, prepared

HEARTBEAT = prepared.Select(Heartbeat, source="games_heartbeat")
NEVER = datetime.min.replace(tzinfo=UTC)

_beaten_at: datetime | None = None


def uptime() -> Uptime:
    for (heart,) in HEARTBEAT():
        return Uptime(heart.up_since, heart.beat_at)
    return Uptime(NEVER, timezone.now())


def is_beating() -> bool:
    """Whether this process has lately been able to write. True in one that has never tried."""
    return _beaten_at is None or timezone.now() - _beaten_at <= LONGEST_GAP


def beat() -> None:
    """Notes that the site can take a move. After a gap, every running clock starts afresh."""
    global _beaten_at
    try:
        was_down = _stamp()
    except Exception:
        _beaten_at = NEVER
        raise
    _beaten_at = timezone.now()
    outages.note_recovery()
    if was_down:
        # Each would be put right when it fell due, but until then its players would see the old clock.
        timed = Match.objects.filter(due_at__isnull=False, clock__gt=0, started_at__isnull=False)
        for code in timed.values_list("code", flat=True):
            wake(code)


def _stamp() -> bool:
    """Says whether there had been a gap."""
    cache.get("heartbeat")  # With Redis away no socket can open, so the site counts as down.
    with transaction.atomic():
        heart, _ = Heartbeat.objects.select_for_update().get_or_create(pk=1)
        now = timezone.now()
        if was_down := Uptime(heart.up_since, heart.beat_at).has_stopped(now):
            heart.up_since = now
        heart.beat_at = now
        heart.save()
    return was_down
