from django import template
from django.utils import timezone

from games.features.recap.queries import missed
from games.match.public import Summary

register = template.Library()
register.simple_tag(missed)


@register.filter
def seconds_old(table: Summary) -> int:
    return round((timezone.now() - (table.started_at or table.changed_at)).total_seconds())
