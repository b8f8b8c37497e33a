"""Tells somebody who has left the result that a rematch is waiting for them."""

from collections.abc import Iterator

from django.urls import reverse
from django.utils import timezone, translation
from django.utils.translation import gettext as _

from games import store
from games.calls import Call, with_pace
from games.circles import people_avoided_by, people_avoiding
from games.match.terms import Phase
from games.models import Match
from games.queries import reserved_seats
from games.words.names import name_of
from infra.days import A_DAY


def calls_for(player_id: int) -> Iterator[Call]:
    rooms = Match.objects.filter(phase=Phase.WAITING, previous__seats__player=player_id)
    if not rooms.exists():  # Every page asks, and this is much cheaper than the query below.
        return
    # Strangers can call each other only while the match is fresh.
    rooms = rooms.exclude(previous__listed=True, previous__ended_at__lt=timezone.now() - A_DAY)
    rows = list(rooms.select_related("previous").order_by("-pk"))
    kept_apart = people_avoided_by(player_id) | people_avoiding(player_id)
    for row, room in zip(rows, store.summaries(rows), strict=True):
        host = next((seat for seat in room.people if seat.is_host and seat.player not in kept_apart), None)
        if host and row.previous and any(seat.player == player_id for seat in reserved_seats(room)):
            url, earlier = reverse("table", args=[room.code]), row.previous.code
            yield Call(
                kind="rematch",
                key=f"rematch:{earlier}",  # So that asking again and again cannot pester.
                sender=host.name,
                text=with_pace(_("%(name)s would like a rematch.") % {"name": name_of(host.called, translation)}, room),
                label=_("Accept"),
                url=url,
                action=reverse("rematch", args=[earlier]),
                is_sent_on=True,
                known_on=(url,),
                silent_on=reverse("table", args=[earlier]),
            )
