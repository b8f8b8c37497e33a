"""Gives every template `site_notice`, and `sanctions`: what the operator has to tell this visitor."""

from contextlib import suppress

from django.db import DatabaseError
from django.db.models import Q
from django.http import HttpRequest
from django.utils.functional import SimpleLazyObject

from accounts.models import Sanction
from accounts.players import player_id_in
from games.models import Notice


def notices(request: HttpRequest) -> dict[str, object]:
    def site_notice() -> Notice | None:
        with suppress(DatabaseError):  # A page that needs nothing else should still be shown.
            return Notice.current()
        return None

    def sanctions() -> list[Sanction]:
        # A request that was turned away early has no session.
        if not (player := player_id_in(getattr(request, "session", {}))):
            return []
        unread = Q(read_at=None) | Q(kind=Sanction.Kind.LOCK, player__is_active=False)
        return list(Sanction.objects.in_force().filter(unread, player=player).select_related("player").order_by("pk"))

    return {"site_notice": SimpleLazyObject(site_notice), "sanctions": SimpleLazyObject(sanctions)}
