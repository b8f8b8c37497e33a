"""Who is in the ranked queue, and what is at stake in a ranked match."""

from datetime import datetime, timedelta

from django.db.models import Q, QuerySet
from django.utils import timezone

from accounts.models import User
from games import store
from games.features.ranked.models import PatientPlayer, Ticket
from games.match.public import Summary
from games.match.ratings import HARD_BOT, Skill, rate_as_last_alone
from games.models import Rating, RatingChange, SeatRow

TICKET_LIFE = timedelta(seconds=12)
WAIT_FOR_BOTS = timedelta(seconds=30)
CHART_POINTS = 50


def live_tickets() -> QuerySet[Ticket]:
    """Gives the places that are still held. A page that an outage silenced has its full time again afterwards."""
    now, up = timezone.now(), store.uptime()
    if up.has_stopped(now) or up.since > now - TICKET_LIFE:
        return Ticket.objects.filter(Q(page_closed=False) | _is_asking())
    return Ticket.objects.filter(seen_at__gt=up.until - TICKET_LIFE)


def _is_asking() -> Q:
    return Q(seen_at__gt=timezone.now() - TICKET_LIFE)


def waiting() -> QuerySet[Ticket]:
    return Ticket.objects.filter(_is_asking(), page_closed=False, player__is_active=True).order_by("joined_at")


def ranked_table_of(player: User) -> str | None:
    return player.seats.filter(awaits_rating=True).values_list("match__code", flat=True).first()


def skills_at(table: Summary) -> list[Skill]:
    """Gives the seats' skills as they were at the start. A player who forfeited may have played again since."""

    def skill(seat: SeatRow) -> Skill:
        if rated := getattr(seat, "rating_change", None):
            return Skill(rated.mu_before, rated.sigma_before)
        return Rating.of(seat.player).skill if seat.player else HARD_BOT

    return list(map(skill, SeatRow.objects.filter(match=table.id).select_related("player__rating", "rating_change")))


def skill_after_forfeit(table: Summary, position: int) -> Skill:
    return rate_as_last_alone(skills_at(table), position)


def waits_for_people(player: User) -> bool:
    """Says whether the player chose, when they last joined the queue, to have no bots at their table."""
    return PatientPlayer.objects.filter(player=player).exists()


def rating_history(rating: Rating) -> list[tuple[datetime, int]]:
    """Samples a rating evenly over its matches, ending with the latest."""
    numbers = range(rating.matches, 0, -(rating.matches // CHART_POINTS + 1))
    changes = RatingChange.objects.filter(seat__player=rating.player_id, number__in=numbers).order_by("number")
    return [(made_at, round(mu)) for made_at, mu in changes.values_list("made_at", "mu_after")]
