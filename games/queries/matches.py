"""Lists of matches."""

from django.db.models import Case, Count, Prefetch, QuerySet, When
from django.utils import timezone

from accounts.models import User
from games.models import Match, Phase, Seat
from games.models.match import ENDED


def unfinished_seats(player: User) -> QuerySet[Seat]:
    return player.seats.filter(left=False).exclude(match__phase__in=ENDED)


def matches_to_resume(player: User) -> QuerySet[Seat]:
    """The player's seats in unfinished matches, latest first, with what the home page says of each."""
    return (
        unfinished_seats(player)
        .select_related("match")
        .prefetch_related(Prefetch("match__seats", Seat.objects.select_related("player")))
        .annotate(round_number=Count("match__rounds"))
        .order_by("-match__changed_at")
    )


def last_guest_name(player: User | None) -> str:
    if not (player and player.is_guest):
        return ""
    return player.seats.exclude(guest_name="").order_by("-pk").values_list("guest_name", flat=True).first() or ""


def due_codes() -> list[str]:
    """A second or two's work. Play goes before waiting rooms."""
    due = Match.objects.filter(due_at__lte=timezone.now()).order_by(
        Case(When(phase=Phase.WAITING, then=1), default=0), "due_at"
    )
    return list(due.values_list("code", flat=True)[:100])
