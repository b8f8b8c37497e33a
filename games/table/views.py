"""A table's page: the waiting room, then the table, then the result."""

from typing import Any

from django.contrib import messages
from django.http import HttpRequest, HttpResponse, HttpResponseBadRequest
from django.shortcuts import redirect, render
from django.utils import translation
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from accounts.cookies import was_signed_out
from accounts.forms import OptionsForm
from accounts.models import HandOrder, User
from accounts.players import player_id_of, player_of, player_or_new_guest
from games import codes, store
from games.lesson.queries import SCRIPT
from games.lobby import actions as lobby
from games.lobby.queries import has_missed_rematch, last_guest_name, yet_to_accept
from games.match.public import PublicTable
from games.match.terms import Phase
from games.models import RoundRow
from games.pages.forms import GuestNameForm, LevelForm
from games.pages.labels import PHRASES
from games.protocol.messages import View
from games.ranked.queries import skill_after_forfeit
from games.rules import Refused, Why
from games.table.forms import RemoveForm
from games.table.invitation import Invitation
from games.table.scene import Scene
from games.words.names import name_of
from games.words.refusals import sentence_for


@require_safe
def table(request: HttpRequest, code: str) -> HttpResponse:
    return _table_page(request, code)


@require_http_methods(["GET", "POST"])
def join(request: HttpRequest, code: str) -> HttpResponse:
    if request.method == "GET":
        return redirect("table", code)
    form = GuestNameForm(request.POST)
    if form.is_valid():
        try:
            lobby.join(code=code, player=player_or_new_guest(request), guest_name=form.cleaned_data["name"])
            return redirect("table", code)
        except Refused as refused:
            if refused.why is not Why.NAME_TAKEN:
                raise
            form.add_error("name", sentence_for(refused, translation))
    return _table_page(request, code, form)


@require_POST
def start(request: HttpRequest, code: str) -> HttpResponse:
    lobby.start(code=code, player=player_id_of(request))
    return redirect("table", code)


@require_POST
def remove(request: HttpRequest, code: str) -> HttpResponse:
    form = RemoveForm(request.POST)
    if not form.is_valid():
        return HttpResponseBadRequest(form.errors.as_text(), content_type="text/plain")
    data = form.cleaned_data
    lobby.remove(code=code, player=player_id_of(request), position=data["seat"], version=data["version"])
    return redirect("table", code)


@require_POST
def leave(request: HttpRequest, code: str) -> HttpResponse:
    left = lobby.leave(code=code, player=(player := player_id_of(request)))
    if left and (seat := left.seat_left_by(player)) and seat.rated:
        figures = {"rating": round(seat.rated.after), "change": f"{seat.rated.points:+d}"}
        messages.info(request, _("You forfeited. Your rating is now %(rating)s (%(change)s).") % figures)
    # Somebody who has been signed out has not left, and the table says why.
    return redirect("table", code) if was_signed_out(request) else redirect("home")


@require_POST
def rematch(request: HttpRequest, code: str) -> HttpResponse:
    return redirect("table", lobby.ask_for_rematch(code=code, player=player_of(request)))


@never_cache
def _table_page(request: HttpRequest, code: str, refused: GuestNameForm | None = None) -> HttpResponse:
    player = player_of(request)
    table, view = store.look_at(code, player.pk if player else None)
    context: dict[str, Any] = {"code": code, "view": view, "format": table.format, "player": player}
    context["was_signed_out"] = was_signed_out(request)
    if table.phase is not Phase.WAITING:
        return render(request, "table/page.html", context | _under_way(table, view, player))
    if player:
        lobby.keep_seat(code=code, player=player.pk)
    context |= {
        "is_host": view["you"] is not None and table.seats[view["you"]].is_host,
        "is_full": not table.free_seats,
        "was_removed": view["removed"],
        "invited": [name_of(seat.called, translation) for seat in yet_to_accept(table)],
        "spaced_code": codes.spaced(code),
        "invitation": Invitation(request, table),
        "form": refused or GuestNameForm(initial={"name": last_guest_name(player)}),
    }
    return render(request, "table/room/page.html", context, status=400 if refused else 200)


def _under_way(table: PublicTable, view: View, player: User | None) -> dict[str, Any]:
    you, former = view["you"], player and table.seat_left_by(player.pk)
    context = {
        "scene": Scene(view, by_rank=bool(player and player.hand_order == HandOrder.RANK)),
        "former": former and view["seats"][former.position],
        "ended_at": table.ended_at,
        "phrases": PHRASES.items(),
        "options": OptionsForm(instance=player),
        "practice": LevelForm(initial={"level": table.level}),
    }
    if you is None:
        return context
    return context | {
        "has_missed_rematch": player and table.has_ended and has_missed_rematch(table, player.pk),
        "lesson": table.format.is_guided and SCRIPT,
        "rating_after_forfeit": table.format.is_rated and round(skill_after_forfeit(table, you).mu),
        "source": table.taken_from and _source(table.taken_from, table, you),
    }


def _source(round_id: int, table: PublicTable, you: int) -> dict[str, Any] | None:
    """Where "Play on from here" came from. Not for spectators, because it holds another table's code."""
    if not (row := RoundRow.objects.select_related("match").filter(pk=round_id).first()):
        return None
    penalty = row.penalties and row.penalties[you]
    return {"code": row.match.code, "number": row.number, "turn": table.set_moves + 1, "penalty": penalty}
