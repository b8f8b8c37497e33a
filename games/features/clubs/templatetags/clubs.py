from django import template
from django.db.models import QuerySet

from games.features.clubs import queries
from games.features.clubs.formats import DROP_IN, ORGANISED
from games.features.clubs.models import ClubTable, Member, Night
from games.features.clubs.nights.queries import open_nights
from games.match.public import Summary

register = template.Library()


@register.simple_tag
def memberships_of(player_id: int | None) -> list[Member]:
    return list(queries.memberships_of(player_id))


@register.simple_tag
def open_nights_for(memberships: list[Member]) -> QuerySet[Night]:
    return open_nights([member.club for member in memberships])


@register.simple_tag
def club_table_of(table: Summary, player_id: int | None) -> ClubTable | None:
    """Finds the club's row for a table, if the visitor is a member. Most tables are ruled out with no query."""
    may_be_a_clubs = table.format in (DROP_IN, ORGANISED) or table.previous
    return queries.own_club_table(table.code, player_id) if player_id and may_be_a_clubs else None
