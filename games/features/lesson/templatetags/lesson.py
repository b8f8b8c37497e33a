from django import template

from accounts.models import User
from games.features.lesson.models import DeclinedLesson
from games.features.lesson.script import SCRIPT, Advice

register = template.Library()


@register.simple_tag
def needs_lesson(player: User | None) -> bool:
    """Says whether to offer the guided round: to anyone who has neither played nor said no thanks."""
    return not player or not (player.seats.exists() or DeclinedLesson.objects.filter(player=player).exists())


@register.simple_tag
def coachs_script() -> dict[str, Advice]:
    return SCRIPT
