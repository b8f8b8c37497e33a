"""A table's page: the waiting room, then the table, then the result and its report."""

from typing import Any

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST, require_safe

from accounts.cookies import was_signed_out
from accounts.models import User
from accounts.players import player_id_of, player_of
from games import hooks, seating, store
from games.features.reviews.actions import ask_for_report
from games.features.reviews.queries import report_of
from games.features.table.forms import TableOptionsForm
from games.features.table.praise import praise
from games.features.table.room import room_page
from games.features.table.scene import Scene
from games.match.public import PublicTable
from games.match.terms import Phase
from games.pages.forms import LevelForm
from games.pages.labels import POLITE_PHRASES, REACTIONS
from games.protocol.messages import View
from games.queries import past_seats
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
    context = _match_context(table, view, player)
    context |= {
        "was_signed_out": was_signed_out(request),
        "former": former and view["seats"][former.position],
        "phrases": POLITE_PHRASES.items(),
        "reactions": REACTIONS.items(),
        "options": TableOptionsForm(instance=player, others_may_speak=context["scene"].has_company or table.has_cast),
        "levels": LevelForm(initial={"level": table.level}),
        "offers_autoplay": player and _offers_autoplay(table, player),
        "praise": own and player and praise(table, own, player),
    }
    return render(request, "table/parts.html" if "parts" in request.GET else "table/page.html", context)


@require_safe
@never_cache
def report(request: HttpRequest, code: str) -> HttpResponse:
    """Tells the whole of a match that has ended, and how the visitor played it."""
    player = player_of(request)
    table, view = store.look_at(code, player.pk if player else None)
    if not (table.has_ended and table.format.in_statistics and table.scores):
        return redirect("table", code)
    own = table.seat_played_by(player.pk if player else None)
    if own:
        ask_for_report(seat_id=own.id)
    context = _match_context(table, view, player) | {"report": own and report_of(table, own)}
    return render(request, "reviews/report.html" if own and "parts" in request.GET else "table/report.html", context)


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


def _offers_autoplay(table: PublicTable, player: User) -> bool:
    """Says whether this result offers forced moves: a round's until they answer, or a first match's of one round."""
    if player.autoplay is not None or not table.seat_of(player.pk) or not table.format.in_statistics:
        return False
    is_only_round = table.phase is Phase.FINISHED and table.rules.rounds == 1
    return table.phase is Phase.SCORED or (is_only_round and past_seats(player, player)[:2].count() == 1)


def _match_context(table: PublicTable, view: View, player: User | None) -> dict[str, Any]:
    assert table.round  # Only a waiting room has none.
    scene = Scene(view, table.round, player or User())
    about = {"code": table.code, "table": table, "format": table.format, "deck": table.rules.deck}
    return about | {"view": view, "player": player, "scene": scene}
