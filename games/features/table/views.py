"""A table's page: the waiting room, then the table, then the result."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST, require_safe

from accounts.cookies import was_signed_out
from accounts.forms import OptionsForm
from accounts.models import User
from accounts.players import player_id_of, player_of
from games import hooks, seating, store
from games.features.reviews.actions import keep_up
from games.features.table.room import room_page
from games.features.table.scene import Scene
from games.match.terms import Phase
from games.pages.forms import LevelForm
from games.pages.labels import POLITE_PHRASES, REACTIONS
from infra.signals import answers


@require_safe
@never_cache
def table(request: HttpRequest, code: str) -> HttpResponse:
    player = player_of(request)
    player_id = player.pk if player else None
    table, view = store.look_at(code, player_id)
    if table.phase is Phase.WAITING:
        return room_page(request, table, view, player)
    own, former = table.seat_played_by(player_id), table.seat_left_by(player_id)
    context = {
        "code": code,
        "table": table,
        "view": view,
        "format": table.format,
        "player": player,
        "was_signed_out": was_signed_out(request),
        "scene": Scene(view, table.rules, player or User()),
        "former": former and view["seats"][former.position],
        "phrases": POLITE_PHRASES.items(),
        "reactions": REACTIONS.items(),
        "options": OptionsForm(instance=player),
        "levels": LevelForm(initial={"level": table.level}),
        "report": own and keep_up(table, own),
    }
    return render(request, "table/parts.html" if "parts" in request.GET else "table/page.html", context)


@require_POST
def leave(request: HttpRequest, code: str) -> HttpResponse:
    player = player_id_of(request)
    # This is asked first, because a waiting room goes with its last player.
    pages_behind = answers(hooks.page_behind, code=code, player_id=player)
    back = pages_behind[0] if pages_behind else "home"
    left = seating.leave(code=code, player=player)
    seat = left and left.seat_left_by(player)
    if seat and seat.rated:
        figures = {"rating": round(seat.rated.after), "change": f"{seat.rated.points:+d}"}
        messages.info(request, _("You forfeited. Your rating is now %(rating)s (%(change)s).") % figures)
    # Somebody who has been signed out has not left, and the table says why.
    return redirect("table", code) if was_signed_out(request) else redirect(back)
