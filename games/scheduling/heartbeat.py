"""Records when the site could be reached, so that no clock counts the time for which it could not.

Each beat is kept in the cache. It is written to the database, where clocks read it, only if one may need it.
"""

from datetime import datetime, timedelta
from typing import NamedTuple

from django.core.cache import cache
from django.db import transaction
from django.utils import timezone

from games import store
from games.match.steps.clock import MAX_HEARTBEAT_GAP, Uptime
from games.models import Heartbeat, Match
from games.store.publishing import wake
from infra import outages
from infra.realtime.visitors import NEVER, visitors
from infra.way_in import way_in

# The site rests while it is this far from any visitor or deadline. Whatever else waits on a visitor lapses sooner.
QUIET = timedelta(seconds=15)
RESTING_PROBES = timedelta(seconds=60)

_beaten_at: datetime | None = None
_is_resting = False


class Signs(NamedTuple):
    """What all the web processes have seen."""

    heard_at: datetime = NEVER
    doubted_at: datetime = NEVER
    reachable_at: datetime = NEVER


def is_beating() -> bool:
    """Says whether this process's beats are going well. It is true in one that has never tried."""
    return _beaten_at is None or timezone.now() - _beaten_at <= MAX_HEARTBEAT_GAP


def try_the_way_in() -> None:
    """Asks the public address, but seldom at rest, when that would be most of the site's work."""
    if not _is_resting or timezone.now() - way_in.tried_at >= RESTING_PROBES:
        way_in.probe()


def beat() -> None:
    """Notes how long the site is known to have been reachable. After a gap, every running clock starts afresh."""
    global _beaten_at
    try:
        was_down = _beat()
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


def _beat() -> bool:
    """Says whether there had been a gap. With Redis away this raises, which is right, since no socket can open."""
    global _is_resting
    first_heard_at, visitors.first_heard_at = visitors.first_heard_at, None
    before = Signs(*cache.get("signs", ()))
    heard_at, doubted_at = max(before.heard_at, visitors.heard_at), max(before.doubted_at, visitors.doubted_at)
    signs = Signs(heard_at, doubted_at, timezone.now() if heard_at > doubted_at and way_in.is_open else heard_at)
    _is_resting = _may_rest(before, signs)
    was_down = not _is_resting and _stamp(before.reachable_at, signs.reachable_at, first_heard_at)
    # Not before now, or a beat that could not be saved would count.
    cache.set("signs", tuple(map(max, signs, cache.get("signs", signs))))
    return was_down


def _may_rest(before: Signs, signs: Signs) -> bool:
    now = timezone.now()
    if _beaten_at is None or not is_beating() or now - signs.heard_at < QUIET:
        return False
    if signs.reachable_at - before.reachable_at > MAX_HEARTBEAT_GAP:
        return False
    # While the site is in doubt, a deadline waits and there is nothing to write.
    return not store.is_anything_due(now + QUIET) or now - signs.reachable_at > MAX_HEARTBEAT_GAP


@transaction.atomic
def _stamp(last_beat: datetime, reachable_at: datetime, first_heard_at: datetime | None) -> bool:
    """Moves the stored heartbeat on, and says whether there had been a gap."""
    heart, _ = Heartbeat.objects.select_for_update().get_or_create(pk=1)
    had_stopped = Uptime(heart.up_since, max(heart.beat_at, last_beat)).has_stopped(reachable_at)
    # This process's visitors could not move, even if that was brief or another process's could.
    had_failed = not is_beating() and timezone.now() - visitors.heard_at < QUIET
    if was_down := had_stopped or had_failed:
        # It is back from its first visitor, unless it could not have saved a move of theirs.
        heart.up_since = max(heart.up_since, first_heard_at if first_heard_at and is_beating() else reachable_at)
    heart.beat_at = max(heart.beat_at, reachable_at)
    heart.save()  # Even unchanged, since this is how a full disk is noticed.
    return was_down
