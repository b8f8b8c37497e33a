"""The tables that strangers may see."""

from collections.abc import Collection

from django.db.models import Max, QuerySet
from django.utils import timezone

from games import store
from games.match.public import Summary
from games.match.terms import Phase
from games.models import Match, SeatRow
from games.queries import LIVE_FOR

MAX_MATCHES_TO_WATCH = 10


def open_tables(avoided: Collection[int] = ()) -> QuerySet[Match]:
    return _listed_for(avoided, match__phase=Phase.WAITING)


def matches_to_watch(avoided: Collection[int] = ()) -> list[Summary]:
    under_way = {
        "match__phase__in": [Phase.PLAYING, Phase.SCORED],
        "match__changed_at__gt": timezone.now() - LIVE_FOR,
    }
    return store.summaries(_listed_for(avoided, **under_way)[:MAX_MATCHES_TO_WATCH])


def _listed_for(avoided: Collection[int], **stage: object) -> QuerySet[Match]:
    """Selects each host's newest table at that stage, so that nobody can fill the lobby."""
    hosts = SeatRow.objects.filter(is_host=True, match__listed=True, **stage).order_by()
    newest = Match.objects.filter(pk__in=hosts.values("player").annotate(newest=Max("match")).values("newest"))
    return newest.exclude(seats__player__in=avoided).order_by("-pk")
