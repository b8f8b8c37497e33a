"""A table's page: the waiting room, then the table, then the result."""

from typing import Any

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST, require_safe

from accounts.cookies import was_signed_out
from accounts.forms import OptionsForm
from accounts.models import User
from accounts.players import player_id_of, player_of
from games import store
from games.features.daily.queries import attempt_at
from games.features.lesson.queries import SCRIPT
from games.features.lobby import actions as lobby
from games.features.lobby.queries import has_missed_rematch, latest_rematch_of, page_behind
from games.features.ranked.queries import skill_after_forfeit
from games.features.reviews.actions import keep_up
from games.features.table.forms import asks_to_add_seat
from games.features.table.room import room_page
from games.features.table.scene import Scene
from games.match.public import PublicTable
from games.match.terms import Phase
from games.models import RoundRow
from games.pages.forms import LevelForm
from games.pages.labels import POLITE_PHRASES, REACTIONS
from games.protocol.messages import View

# In a spectator's address, so that their page follows the players to the rematch.
FOLLOW = "deal-me-in"


@require_safe
@never_cache
def table(request: HttpRequest, code: str) -> HttpResponse:
    player = player_of(request)
    table, view = store.look_at(code, player.pk if player else None)
    if table.phase is Phase.WAITING:
        return room_page(request, table, view, player)
    is_following = request.GET.get(FOLLOW) == "yes" and view["you"] is None and table.has_newcomer
    if is_following and (later := latest_rematch_of(code)):
        return redirect("table", later.code)
    context = {"code": code, "table": table, "view": view, "format": table.format, "player": player}
    context |= {"was_signed_out": was_signed_out(request), "is_following": is_following}
    template = "table/parts.html" if "parts" in request.GET else "table/page.html"
    return render(request, template, context | _under_way(table, view, player))


@require_POST
def leave(request: HttpRequest, code: str) -> HttpResponse:
    player = player_id_of(request)
    back = page_behind(code, player)  # First, because a waiting room goes with its last player.
    left = lobby.leave(code=code, player=player)
    if left and (seat := left.seat_left_by(player)) and seat.rated:
        figures = {"rating": round(seat.rated.after), "change": f"{seat.rated.points:+d}"}
        messages.info(request, _("You forfeited. Your rating is now %(rating)s (%(change)s).") % figures)
    # Somebody who has been signed out has not left, and the table says why.
    return redirect("table", code) if was_signed_out(request) else redirect(back)


@require_POST
def rematch(request: HttpRequest, code: str) -> HttpResponse:
    room = lobby.ask_for_rematch(code=code, player=player_of(request), may_add_seat=asks_to_add_seat(request))
    return redirect("table", room)


@require_POST
def deal_me_in(request: HttpRequest, code: str) -> HttpResponse:
    watched = lobby.ask_to_be_dealt_in(code=code, viewer=player_id_of(request))
    return redirect(reverse("table", args=[watched], query={FOLLOW: "yes"}))


def _under_way(table: PublicTable, view: View, player: User | None) -> dict[str, Any]:
    you, former = view["you"], player and table.seat_left_by(player.pk)
    context = {
        "scene": Scene(view, table.rules, player or User()),
        "former": former and view["seats"][former.position],
        "ended_at": table.ended_at,
        "phrases": POLITE_PHRASES.items(),
        "reactions": REACTIONS.items(),
        "options": OptionsForm(instance=player),
        "practice": LevelForm(initial={"level": table.level}),
        "report": (own := player and table.seat_played_by(player.pk)) and keep_up(table, own),
    }
    if you is None:
        return context
    return context | {
        "has_missed_rematch": player and table.has_ended and has_missed_rematch(table, player.pk),
        "attempt": table.format.is_daily and table.day and table.has_ended and attempt_at(table.day, player),
        "lesson": table.format.is_guided and SCRIPT,
        "rating_after_forfeit": table.format.is_rated and round(skill_after_forfeit(table, you).mu),
        "source": table.taken_from and _source(table.taken_from, table, you),
    }


def _source(round_id: int, table: PublicTable, you: int) -> dict[str, Any] | None:
    """Where "Play on from here" came from. Not for spectators, because it holds another table's code."""
    if not (row := RoundRow.objects.select_related("match").filter(pk=round_id).first()):
        return None
    seat = (you + table.rules.first_seat(row.number)) % table.rules.players  # Undoes `Round.as_first`.
    penalty = row.penalties and row.penalties[seat]
    return {"code": row.match.code, "number": row.number, "seat": seat, "turn": table.set_moves + 1, "penalty": penalty}
