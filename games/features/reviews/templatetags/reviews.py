from typing import NamedTuple

from django import template

from games import store
from games.match.public import Summary

register = template.Library()


class Source(NamedTuple):
    """The place in another match from which a single round plays on."""

    code: str
    number: int
    seat: int
    turn: int
    penalty: int


@register.simple_tag
def source_of(table: Summary, player_id: int | None) -> Source | None:
    """Finds where a single round was taken from. Only its player is told, because that is another table's code."""
    own, origin = table.seat_of(player_id), store.summary_by_id(table.taken_from)
    if not (own and origin):
        return None
    for scored in store.scored_rounds([origin], player_id, only=table.taken_from_round)[origin.id]:
        seat = (own.position + table.rules.first_seat(scored.number)) % table.rules.players  # Undoes `Round.as_first`.
        return Source(origin.code, scored.number, seat, table.set_moves + 1, scored.penalties[seat])
    return None
