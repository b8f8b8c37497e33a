"""The waiting room's page, and its forms."""

from django import forms
from django.http import HttpRequest, HttpResponse, HttpResponseBadRequest
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils import translation
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_POST

from accounts.cookies import was_signed_out
from accounts.models import User
from accounts.players import NotSignedIn, player_id_of, player_of, player_or_new_guest
from games import codes, seating, store
from games.features.table.forms import RemoveForm, RoomForm, StartForm
from games.features.table.invitation import Invitation
from games.features.table.queries import REMOVALS
from games.match.duration import minutes
from games.match.public import PublicTable
from games.match.terms import Phase
from games.pages.choosing import YES_OR_NO
from games.pages.forms import GuestNameForm, asks_to_add_seat
from games.protocol.messages import View
from games.queries import last_guest_name, reserved_seats
from games.rules import Chosen, Reason, Refused
from games.rules.game import PLAYERS
from games.words.names import name_of
from games.words.refusals import sentence_for
from infra.forms import PLAIN_TEXT, bad_fields


@require_http_methods(["GET", "POST"])
def join(request: HttpRequest, code: str) -> HttpResponse:
    if request.method == "GET":
        return redirect("table", code)
    form = GuestNameForm(request.POST)
    if form.is_valid():
        try:
            player, name = player_or_new_guest(request), form.cleaned_data["name"]
            seating.join(code=code, player=player, guest_name=name, may_add_seat=asks_to_add_seat(request))
            return redirect("table", code)
        except Refused as refused:
            if refused.reason is not Reason.NAME_TAKEN:
                raise
            form.add_error("name", sentence_for(refused, translation))
    return _turn_down(request, code, form, "form")


@require_POST
def connect(request: HttpRequest, code: str) -> HttpResponse:
    """Seats a program, which is told why not in a sentence, since it reads no page."""
    form = GuestNameForm(request.POST)
    if not form.is_valid():
        return HttpResponseBadRequest(" ".join(map(str, form.errors["name"])), content_type=PLAIN_TEXT)
    try:
        seating.join_as_program(code=code, player=player_or_new_guest(request), guest_name=form.cleaned_data["name"])
    except Refused as refused:
        return HttpResponse(sentence_for(refused, translation), content_type=PLAIN_TEXT, status=409)
    except NotSignedIn:
        return HttpResponse(_("This site takes no guests, and so no programs."), content_type=PLAIN_TEXT, status=409)
    return HttpResponse(status=204)


@require_http_methods(["GET", "POST"])
def rules(request: HttpRequest, code: str) -> HttpResponse:
    if request.method == "GET":
        return redirect("table", code)
    form = RoomForm(request.POST)
    if not form.is_valid():
        return _turn_down(request, code, form, "game_form")
    player, (game, chosen) = player_id_of(request), form.chosen
    settings = {name: form.cleaned_data[name] for name in ("keep_seats", "clock", "level", "listed")}
    table = seating.choose_game(code=code, player=player, game=game, rules=chosen, **settings)
    if player:
        seating.remember_game(player=player, game=table.game, rules=table.rules)
    return redirect("table", code)


@require_POST
def start(request: HttpRequest, code: str) -> HttpResponse:
    form = StartForm(request.POST)
    if not form.is_valid():
        return bad_fields(form)
    seating.start(code=code, player=player_id_of(request), with_bots=form.cleaned_data["bots"] == "yes")
    return redirect("table", code)


@require_POST
def remove(request: HttpRequest, code: str) -> HttpResponse:
    form = RemoveForm(request.POST)
    if not form.is_valid():
        return bad_fields(form)
    data = form.cleaned_data
    seating.remove(code=code, player=player_id_of(request), position=data["seat"], version=data["version"])
    return redirect("table", code)


def room_page(
    request: HttpRequest, table: PublicTable, view: View, player: User | None, **refused: forms.Form
) -> HttpResponse:
    if player:
        seating.keep_seat(code=table.code, player=player.pk)
        if view["removed"]:
            REMOVALS.clear(player.pk)
    seat = table.seat_of(player.pk if player else None)
    settings = {"clock": table.clock, "level": table.level, "listed": YES_OR_NO[table.listed]}
    context = {
        "code": table.code,
        "table": table,
        "view": view,
        "player": player,
        "was_signed_out": was_signed_out(request),
        "is_host": seat and seat.is_host,
        "is_nameless": seat and seat.called["code"] == "numbered_guest",
        "may_start_without_bots": table.free_seats and len(table.people) in PLAYERS,
        "reserved": [name_of(each.called, translation) for each in reserved_seats(table)],
        "minutes": minutes(table.rules, people=table.rules.players),
        "spaced_code": codes.spaced(table.code),
        "invitation": Invitation(request, reverse("table", args=[table.code]), table),
        "form": GuestNameForm(initial={"name": last_guest_name(player)}),
        "game_form": RoomForm(
            initial=settings, chosen=Chosen(table.game, table.rules), may_be_slow=table.format.may_be_slow
        ),
    }
    return render(request, "table/room/page.html", context | refused, status=400 if refused else 200)


@never_cache
def _turn_down(request: HttpRequest, code: str, form: forms.Form, name: str) -> HttpResponse:
    """Shows the form again with its errors, to whoever has it on their page."""
    player = player_of(request)
    table, view = store.look_at(code, player.pk if player else None)
    seat = table.seat_of(player.pk if player else None)
    if table.phase is not Phase.WAITING or (isinstance(form, RoomForm) and not (seat and seat.is_host)):
        return bad_fields(form)
    return room_page(request, table, view, player, **{name: form})
