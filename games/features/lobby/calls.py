"""Gives every template `calls`: the visitor's other tables, so that any page can say that a match has begun."""

from django.http import HttpRequest
from django.utils.functional import SimpleLazyObject

from accounts.players import player_id_in
from games.features.lobby.queries import tables_calling


def calls(request: HttpRequest) -> dict[str, object]:
    def tables() -> list[tuple[str, str]]:
        # A request that was turned away early has no session.
        if not (player := player_id_in(getattr(request, "session", {}))):
            return []
        route = request.resolver_match
        return tables_calling(player, besides=route.kwargs.get("code", "") if route else "")

    return {"calls": SimpleLazyObject(tables)}
