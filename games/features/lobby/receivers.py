from typing import Any

from django.dispatch import receiver

from games import hooks, live
from games.match.events import LineUpChanged


@receiver(hooks.match_event, sender=LineUpChanged)
def tell_the_lobby(event: LineUpChanged, **kwargs: Any) -> None:
    if event.is_or_was_listed:
        live.publish("lobby")
