from django import template

from accounts.models import User
from games.circles import people_avoided_by
from games.features.friends import queries
from games.match.public import Summary
from games.queries import last_game
from games.rules import Chosen

register = template.Library()


@register.simple_tag
def standing_with(player: User, other: User) -> str:
    """Gives what `queries.standing_with` does, or nothing if there is nothing that the player could do about it."""
    if player == other or other.is_guest or other.pk in people_avoided_by(player.pk):
        return ""
    return queries.standing_with(player.pk, other.pk)


@register.simple_tag
def record_against(player: User, other: User) -> queries.Record | None:
    return queries.records_against(player, [other.pk]).get(other.pk)


@register.simple_tag
def last_game_of(player: User) -> Chosen:
    return last_game(player)


@register.simple_tag
def people_to_invite(player: User, room: Summary) -> list[tuple[queries.Friend, bool]]:
    return queries.people_to_invite(player, room)


@register.simple_tag
def has_somebody_to_befriend(player: User, table: Summary) -> bool:
    others = {seat.player for seat in table.people if seat.person and seat.person.has_profile} - {player.pk}
    if not others:
        return False
    return bool(others - {*player.friendships.values_list("friend", flat=True), *people_avoided_by(player.pk)})
