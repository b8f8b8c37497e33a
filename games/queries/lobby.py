"""The tables that strangers may see."""

from datetime import timedelta

from django.db.models import Prefetch, QuerySet
from django.utils import timezone

from games.models import Match, Phase, Seat

# A table with no clock waits for ever, but is not worth watching for ever.
WORTH_WATCHING = timedelta(minutes=10)
MOST_TO_WATCH = 10


def open_tables() -> QuerySet[Match]:
    return _listed().filter(phase=Phase.WAITING)


def matches_to_watch() -> QuerySet[Match]:
    under_way = _listed().filter(phase__in=[Phase.PLAYING, Phase.SCORED])
    return under_way.filter(changed_at__gt=timezone.now() - WORTH_WATCHING)[:MOST_TO_WATCH]


def _listed() -> QuerySet[Match]:
    seats = Prefetch("seats", Seat.objects.select_related("player__rating"))
    return Match.objects.filter(listed=True).prefetch_related(seats).order_by("-pk")
