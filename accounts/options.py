"""Gives every template the visitor's options as `chosen`, and whether the site `takes_guests`."""

from django.http import HttpRequest
from django.utils.functional import SimpleLazyObject

from accounts.access import takes_guests
from accounts.models import User
from accounts.players import player_of


def chosen(request: HttpRequest) -> dict[str, object]:
    def options() -> dict[str, object]:
        # A request that was turned away early has not been given a user.
        return ((hasattr(request, "user") and player_of(request)) or User()).options

    return {"chosen": SimpleLazyObject(options), "takes_guests": takes_guests()}
