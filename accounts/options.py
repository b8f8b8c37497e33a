"""Tells every template about the visitor: `visitor_id`, their options as `chosen`, `may_sign_up` and `takes_guests`."""

from django.http import HttpRequest
from django.utils.functional import SimpleLazyObject

from accounts.access import is_welcome, takes_guests
from accounts.models import User
from accounts.players import player_id_in, player_of


def chosen(request: HttpRequest) -> dict[str, object]:
    # A request that was turned away early has been given neither a session nor a user.
    def visitor_id() -> int | None:
        return player_id_in(getattr(request, "session", {}))

    def options() -> dict[str, object]:
        player = player_of(request) if hasattr(request, "user") else None
        return (player or User()).options

    def may_sign_up() -> bool:
        return hasattr(request, "session") and is_welcome(request)

    return {
        "visitor_id": visitor_id,
        "chosen": SimpleLazyObject(options),
        "takes_guests": takes_guests(),
        "may_sign_up": may_sign_up,
    }
