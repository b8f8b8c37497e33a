from typing import Any

from django.dispatch import receiver

from games import hooks, live
from games.calls import Call
from games.features.table import roll_call
from games.features.table.calls import calls_for
from games.features.table.queries import REMOVALS
from games.match.events import Removed
from games.match.public import PublicTable


@receiver(hooks.match_event, sender=Removed)
def note_the_removal(event: Removed, table: PublicTable, **kwargs: Any) -> None:
    REMOVALS.set(event.player, table.code)


@receiver(hooks.turn_passed)
def tell_those_who_are_elsewhere(table: PublicTable, players: set[int], **kwargs: Any) -> None:
    """Leaves out anybody at a quick table's page, which says it itself, so that such moves cost no more."""
    if table.is_slow:
        live.tell_players(*players)
    elif unsure := {each for each in players if (table.code, each) not in roll_call.open_here}:
        live.tell_players(*unsure - roll_call.connected(table.code, unsure))


@receiver(hooks.calls)
def call_to_their_tables(player_id: int, **kwargs: Any) -> list[Call]:
    return list(calls_for(player_id))
