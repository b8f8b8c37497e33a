"""Who is in the ranked queue."""

from datetime import timedelta

from django.db.models import QuerySet
from django.utils import timezone

from accounts.models import User
from games.models import Ticket

TICKET_LIFE = timedelta(seconds=12)
WAIT_FOR_BOTS = timedelta(seconds=30)


def live_tickets() -> QuerySet[Ticket]:
    return Ticket.objects.filter(seen_at__gt=timezone.now() - TICKET_LIFE)


def waiting() -> QuerySet[Ticket]:
    return live_tickets().filter(page_closed=False, player__is_active=True).order_by("joined_at")


def ranked_table_of(player: User) -> str | None:
    return player.seats.filter(awaits_rating=True).values_list("match__code", flat=True).first()
