"""Lists of matches."""

from datetime import timedelta

from django.db.models import Case, Count, Prefetch, QuerySet, When
from django.utils import timezone

from accounts.models import User
from games.models import Kind, Level, Match, Phase, Seat
from games.queries.table import Table


def unfinished_seats(player: User) -> QuerySet[Seat]:
    return player.seats.filter(left=False, ended_at__isnull=True)


def matches_to_resume(player: User | None) -> QuerySet[Seat]:
    """The seats that a player holds or may take back, latest first."""
    seats = player.seats.all() if player else Seat.objects.none()
    return (
        seats.filter(ended_at__isnull=True)
        .select_related("match")
        .prefetch_related(Prefetch("match__seats", Seat.objects.select_related("player")))
        .annotate(round_number=Count("match__rounds"))
        .order_by("-match__changed_at")
    )


def yet_to_accept(rematch: Table) -> list[str]:
    if not (earlier := rematch.match.rematch_of):
        return []
    seats = earlier.seats.filter(left=False, player__isnull=False).select_related("player")
    return [seat.name for seat in seats if not rematch.seat_of(seat.player_id)]


def last_guest_name(player: User | None) -> str:
    if not (player and player.is_guest):
        return ""
    return player.seats.exclude(guest_name="").order_by("-pk").values_list("guest_name", flat=True).first() or ""


def last_practice_level(player: User | None) -> str:
    seats = player.seats.filter(match__kind=Kind.PRACTICE, match__single_round=False) if player else Seat.objects.none()
    return seats.order_by("-pk").values_list("match__level", flat=True).first() or Level.MEDIUM


def due_codes() -> list[str]:
    """A second or two's work. Play goes before waiting rooms."""
    due = Match.objects.filter(due_at__lte=timezone.now()).order_by(
        Case(When(phase=Phase.WAITING, then=1), default=0), "due_at"
    )
    return list(due.values_list("code", flat=True)[:100])


def overdue_count() -> int:
    return Match.objects.filter(due_at__lt=timezone.now() - timedelta(seconds=5)).count()
