from django import template

from games.features.tour import queries
from games.features.tour.stops import STOPS

register = template.Library()
register.simple_tag(queries.progress_of)
register.simple_tag(queries.stop_of)
register.simple_tag(queries.unfinished_matches)


@register.simple_tag
def count_of_stops() -> int:
    return len(STOPS)
