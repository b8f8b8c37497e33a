"""Records when the site could be reached, so that no clock counts the time for which it could not."""

from datetime import datetime

from django.core.cache import cache
from django.db import transaction
from django.utils import timezone

from games.match.steps.clock import MAX_HEARTBEAT_GAP, Uptime
from games.models import Heartbeat, Match
from games.store.publishing import wake
from infra import outages
from infra.realtime.visitors import NEVER, visitors
from infra.way_in import way_in

_beaten_at: datetime | None = None


def is_beating() -> bool:
    """Says whether this process has lately been able to write. It is true in one that has never tried."""
    return _beaten_at is None or timezone.now() - _beaten_at <= MAX_HEARTBEAT_GAP


def beat() -> None:
    """Notes how long the site is known to have been reachable. After a gap, every running clock starts afresh."""
    global _beaten_at
    try:
        cache.get("visitors")  # A frozen Redis is found here, where waiting for it holds no lock.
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


@transaction.atomic
def _stamp() -> bool:
    """Moves the heartbeat on, and says whether there had been a gap."""
    first_heard_at, visitors.first_heard_at = visitors.first_heard_at, None
    heart, _ = Heartbeat.objects.select_for_update().get_or_create(pk=1)
    reachable_at = _last_reachable()
    if was_down := Uptime(heart.up_since, heart.beat_at).has_stopped(reachable_at):
        # It is back from its first visitor, unless it could not have saved a move of theirs.
        heart.up_since = first_heard_at if first_heard_at and is_beating() else reachable_at
    heart.beat_at = max(heart.beat_at, reachable_at)
    heart.save()  # Even unchanged, since this is how a full disk is noticed.
    return was_down


def _last_reachable() -> datetime:
    """Pools what every web process has seen. The heartbeat's lock makes them take turns.

    With Redis away this raises, which is right: no socket can open, so the site counts as down.
    """
    heard_at: datetime
    heard_at, doubted_at = cache.get("visitors", (NEVER, NEVER))
    heard_at, doubted_at = max(heard_at, visitors.heard_at), max(doubted_at, visitors.doubted_at)
    cache.set("visitors", (heard_at, doubted_at))
    return timezone.now() if heard_at > doubted_at and way_in.is_open else heard_at
