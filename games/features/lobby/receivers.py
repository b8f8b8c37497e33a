from typing import Any

from django.dispatch import receiver

from games import hooks, live
from games.match.events import LineUpChanged
from games.match.public import PublicTable


@receiver(hooks.match_event, sender=LineUpChanged)
def tell_the_lobby(table: PublicTable, **kwargs: Any) -> None:
    if table.listed:
        live.publish("lobby")
