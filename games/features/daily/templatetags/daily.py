from datetime import date

from django import template
from django.db.models import QuerySet

from accounts.models import User
from games.features.daily import queries
from games.features.daily.models import Attempt, DailyMatch
from games.match.public import Summary
from infra.days import today

register = template.Library()


@register.simple_tag
def day_of_match(table: Summary) -> date:
    return DailyMatch.objects.get(match=table.id).day


@register.simple_tag
def attempt_at(player: User | None, day: date | None = None) -> Attempt | None:
    """Gives the player's try at that day's deal, or at today's."""
    return queries.attempt_at(day or today(), player)


@register.simple_tag
def unfinished_past_attempts(player: User) -> QuerySet[Attempt]:
    return player.attempts.filter(day__lt=today(), match__ended_at=None).select_related("match").order_by("-day")


register.simple_tag(queries.streak_of)
