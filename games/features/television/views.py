from datetime import timedelta
from typing import NamedTuple

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.template.loader import render_to_string
from django.urls import reverse
from django.utils import timezone, translation
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from games import codes, store
from games.match.public import PublicTable, Summary
from games.match.seat import Seat
from games.match.terms import Phase
from games.models import Match
from games.pages.invitation import Link
from games.protocol.messages import View
from games.words.names import Called, name_of

FOLLOWED_FOR = timedelta(hours=1)


class Row(NamedTuple):
    seat: Seat
    called: Called
    points: int | None  # What the round that has just ended cost it.


@require_safe
@never_cache
def screen(request: HttpRequest, code: str) -> HttpResponse:
    """Serves a spectator's view. Its template is given no request, so it cannot show whoever is signed in."""
    try:
        table, view = store.look_at(code, None)
    except Match.DoesNotExist:
        # A table that follows another goes when its last player leaves, and the television then goes back.
        if (earlier := codes.tidy(request.GET.get("after", ""))).isalnum():
            return redirect("screen", earlier)
        raise
    rows = _rows(table, view)
    context = {
        "table": table,
        "view": view,
        "rows": rows,
        "winners": [_played_by(row) for row in rows if row.seat.place == 1],
        "invitation": Link(request, reverse("table", args=[code])),
        "next_screen": _next_screen(table),
    }
    return HttpResponse(render_to_string("television/page.html", context))


def _rows(table: PublicTable, view: View) -> list[Row]:
    """Lists the taken seats: in the order of play during a round, and best first after it."""
    points = table.scores[-1] if table.phase in (Phase.SCORED, Phase.FINISHED) else [None] * len(table.seats)
    rows = [
        Row(seat, entry["called"], points[seat.position])
        for seat, entry in zip(table.seats, view["seats"], strict=True)
        if entry
    ]
    return rows if table.phase is Phase.PLAYING else sorted(rows, key=lambda row: (row.seat.place or 0, row.seat.total))


def _played_by(row: Row) -> str:
    name = name_of(row.called, translation)
    return _("The bot playing for %(name)s") % {"name": name} if row.seat.bot_took_over else name


def _next_screen(table: Summary) -> str:
    """Finds the table that has just followed this one, unless its code, an invitation, could reach the unwanted."""
    if table.listed or table.removed or not table.ended_at or table.ended_at < timezone.now() - FOLLOWED_FOR:
        return ""
    code = Match.objects.filter(previous=table.id).order_by("pk").values_list("code", flat=True).last()
    return reverse("screen", args=[code], query={"after": table.code}) if code else ""
