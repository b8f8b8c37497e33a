"""How the site is doing. All of it is read from the database or the broker, so is the same from any process."""

from datetime import timedelta
from typing import Any

from celery import current_app
from django.conf import settings
from django.db.models import Count, Q
from django.db.models.functions import TruncDate
from django.utils import timezone

from games.features.operating.models import StatusEvent
from games.match.deadlines import OVERDUE_AFTER
from games.match.terms import Phase, Presence
from games.models import Match, SeatRow
from infra.days import A_DAY, end_of, today
from infra.outages import SERVICE_IS_AWAY

ACTIVE_WITHIN = timedelta(minutes=5)
DAYS, ERRORS_SHOWN = 14, 20


def status() -> dict[str, Any]:
    now, events = timezone.now(), StatusEvent.objects.order_by("-at")
    is_waiting = Q(match__phase=Phase.WAITING)
    seats = SeatRow.objects.filter(is_waiting | Q(match__changed_at__gt=now - ACTIVE_WITHIN), ended_at=None)
    seats = seats.filter(presence=Presence.PRESENT)
    return {
        **seats.aggregate(
            people=Count("player", distinct=True),
            playing=Count("match", ~is_waiting, distinct=True),
            waiting=Count("match", is_waiting, distinct=True),
        ),
        "days": _matches_a_day(),
        "overdue": Match.objects.filter(due_at__lt=now - OVERDUE_AFTER).count(),
        "judge": _judges_queue(),
        "backup": events.filter(kind=StatusEvent.Kind.BACKUP).first(),
        "backup_folder": settings.BACKUP_DIR,
        "mail": events.filter(kind=StatusEvent.Kind.MAIL).first(),
        "errors": events.filter(kind=StatusEvent.Kind.ERROR)[:ERRORS_SHOWN],
    }


def _matches_a_day() -> list[tuple[object, int]]:
    started = Match.objects.filter(started_at__gte=end_of(today() - DAYS * A_DAY))
    by_day = started.values_list(TruncDate("started_at", tzinfo=settings.SEVENS_TIME_ZONE)).annotate(Count("pk"))
    counts = dict(by_day)
    days = [today() - ago * A_DAY for ago in range(DAYS)]
    return [(day, counts.get(day, 0)) for day in days]


def _judges_queue() -> int | None:
    try:
        with current_app.connection_for_read() as broker:
            broker.ensure_connection(max_retries=0)
            channel: Any = broker.default_channel  # Its stubs lack this method.
            return int(channel.queue_declare("reviews").message_count)
    except SERVICE_IS_AWAY:
        return None
