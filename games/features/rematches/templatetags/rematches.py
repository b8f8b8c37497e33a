from django import template

from games import store
from games.features.rematches import steps
from games.match.public import Summary
from games.match.terms import Phase
from games.models import Match

register = template.Library()


@register.simple_tag
def has_missed_rematch(table: Summary, player_id: int) -> bool:
    started = Match.objects.filter(previous=table.id).exclude(phase=Phase.WAITING)
    return started.exists() and not started.filter(seats__player=player_id).exists()


@register.simple_tag
def starts_by_itself(room: Summary) -> bool:
    earlier = store.summary_by_id(room.previous)
    return bool(earlier and steps.starts_by_itself(room, earlier))
