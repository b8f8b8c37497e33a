from django import template

from games.features.tour.characters import PERSONAS, Lines
from games.match.public import Summary
from games.pages.word_tags import percent

register = template.Library()


@register.filter
def lines_by_seat(table: Summary) -> list[Lines | None]:
    return [PERSONAS[seat.character].lines if seat.character else None for seat in table.seats]


@register.filter
def as_percent(share: float) -> str:
    return percent(round(100 * share))
