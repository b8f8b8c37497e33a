"""Gives every template the visitor's options as `chosen`, and `may_sign_up` and `takes_guests`."""

from django.http import HttpRequest
from django.utils.functional import SimpleLazyObject

from accounts.access import is_welcome, takes_guests
from accounts.models import User
from accounts.players import player_of


def chosen(request: HttpRequest) -> dict[str, object]:
    def options() -> dict[str, object]:
        # A request that was turned away early has not been given a user.
        return ((hasattr(request, "user") and player_of(request)) or User()).options

    def may_sign_up() -> bool:
        return hasattr(request, "session") and is_welcome(request)

    return {"chosen": SimpleLazyObject(options), "takes_guests": takes_guests(), "may_sign_up": may_sign_up}
