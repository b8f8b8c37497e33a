"""Gives every template `is_queueing`, so that a player who is practising keeps their place on any page."""

from django.http import HttpRequest
from django.utils.functional import SimpleLazyObject

from accounts.models import User
from games.features.ranked.queries import live_tickets


def queueing(request: HttpRequest) -> dict[str, object]:
    def is_queueing() -> bool:
        # A request that was turned away early has not been given a user.
        player = getattr(request, "user", None)
        return isinstance(player, User) and live_tickets().filter(player=player, is_practising=True).exists()

    return {"is_queueing": SimpleLazyObject(is_queueing)}
