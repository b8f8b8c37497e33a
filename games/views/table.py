"""A table's page: the waiting room, then the table, then the result."""

from typing import Any

from django.contrib import messages
from django.http import HttpRequest, HttpResponse, HttpResponseBadRequest, JsonResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from accounts.forms import OptionsForm
from accounts.models import HandOrder, User
from accounts.players import player_of, player_or_new_guest
from games import codes, lesson
from games.actions import tables
from games.actions.phrases import Phrase
from games.actions.seating import NameTaken
from games.forms import GuestNameForm, PracticeForm, RemoveForm
from games.models import Kind, Match, Phase
from games.queries.matches import last_guest_name, yet_to_accept
from games.queries.reading import read_table
from games.queries.record import record_of
from games.queries.table import Table
from games.queries.view import View, view_for
from games.ratings import rate_as_last_alone
from games.views.invitation import Invitation
from games.views.scene import Scene


@require_safe
def table(request: HttpRequest, code: str) -> HttpResponse:
    return _table_page(request, code)


@require_safe
@never_cache
def record(request: HttpRequest, code: str) -> HttpResponse:
    return JsonResponse(record_of(Match.objects.get(code=code)))


@require_http_methods(["GET", "POST"])
def join(request: HttpRequest, code: str) -> HttpResponse:
    if request.method == "GET":
        return redirect("table", code)
    form = GuestNameForm(request.POST)
    if form.is_valid():
        try:
            tables.join(code=code, player=player_or_new_guest(request), guest_name=form.cleaned_data["name"])
            return redirect("table", code)
        except NameTaken as refusal:
            form.add_error("name", refusal.message)
    return _table_page(request, code, form)


@require_POST
def start(request: HttpRequest, code: str) -> HttpResponse:
    tables.start(code=code, player=player_of(request))
    return redirect("table", code)


@require_POST
def remove(request: HttpRequest, code: str) -> HttpResponse:
    form = RemoveForm(request.POST)
    if not form.is_valid():
        return HttpResponseBadRequest(form.errors.as_text(), content_type="text/plain")
    data = form.cleaned_data
    tables.remove(code=code, player=player_of(request), position=data["seat"], version=data["version"])
    return redirect("table", code)


@require_POST
def leave(request: HttpRequest, code: str) -> HttpResponse:
    seat = tables.leave(code=code, player=player_of(request))
    if seat and seat.forfeited:
        messages.info(request, f"You forfeited. Your rating is now {seat.rating} ({seat.rating_change}).")
    return redirect("home")


@require_POST
def rematch(request: HttpRequest, code: str) -> HttpResponse:
    return redirect("table", tables.ask_for_rematch(code=code, player=player_of(request)))


@never_cache
def _table_page(request: HttpRequest, code: str, refused: GuestNameForm | None = None) -> HttpResponse:
    player, table = player_of(request), read_table(code)
    view = view_for(table, player.pk if player else None)
    context: dict[str, Any] = {"code": code, "view": view, "player": player}
    if view["phase"] != Phase.WAITING:
        return render(request, "table/page.html", context | _under_way(table, view, player))
    if player:
        tables.look_in(code=code, player=player)
    context |= {
        "is_host": view["you"] is not None and view["seats"][view["you"]]["host"],
        "is_full": all(view["seats"]),
        "was_removed": player and player.pk in table.match.removed,
        "invited": yet_to_accept(table),
        "spaced_code": codes.spaced(code),
        "invitation": Invitation(request, code, view),
        "form": refused or GuestNameForm(initial={"name": last_guest_name(player)}),
    }
    return render(request, "table/room/page.html", context, status=400 if refused else 200)


def _under_way(table: Table, view: View, player: User | None) -> dict[str, Any]:
    former = player and table.seat_left_by(player.pk)
    at_stake = view["kind"] == Kind.RANKED and view["you"] is not None
    return {
        "scene": Scene(view, by_rank=bool(player and player.hand_order == HandOrder.RANK)),
        "lesson": lesson.SCRIPT if table.match.guided and view["you"] is not None else None,
        "former": former and view["seats"][former.position],
        "rating_after_forfeit": at_stake and round(rate_as_last_alone(table.skills, view["you"]).mu),
        "source": _source(table, view["you"]),
        "phrases": Phrase.choices,
        "options": OptionsForm(instance=player),
        "practice": PracticeForm(initial={"level": view["level"]}),
    }


def _source(table: Table, you: int | None) -> dict[str, Any] | None:
    """Where "Play on from here" came from. Not for spectators, because it holds another table's code."""
    if you is None or not (round_ := table.match.taken_from) or not round_.penalties:
        return None
    turn = table.match.set_moves + 1
    return {"code": round_.match.code, "number": round_.number, "turn": turn, "penalty": round_.penalties[you]}
