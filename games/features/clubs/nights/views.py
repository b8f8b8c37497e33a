"""A night's page, its projector's, its standings, and what is pressed there."""

from collections.abc import Callable
from functools import partial, wraps
from typing import Any

from django.contrib import messages
from django.core.cache import caches
from django.http import HttpRequest, HttpResponse, HttpResponseNotFound, JsonResponse
from django.shortcuts import redirect
from django.template.loader import render_to_string
from django.urls import resolve, reverse
from django.utils.http import content_disposition_header
from django.utils.translation import gettext as _
from django.views.decorators.cache import cache_page
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from accounts.languages import for_everyone, in_use
from accounts.players import player_id_of
from games.codes import spaced
from games.features.clubs.forms import USUAL_GAMES, EntryForm, GamesForm, JoinForm, NightForm, SeatForm
from games.features.clubs.models import Night
from games.features.clubs.nights import actions
from games.features.clubs.nights.queries import Evening, is_over, night_that_had, nights_of, table_of
from games.features.clubs.refusals import MAX_GAMES
from games.features.clubs.visits import View, Visit, club_view, fields_sent, visit_to
from games.match.terms import Presence
from games.pages.invitation import Link
from games.rules.game import PLAYERS
from games.words.language import ENGLISH
from games.words.names import name_of
from infra import spreadsheets
from infra.days import day_of
from infra.forms import bad_fields

CHANGING_PARTS = ("status", "podium", "tables", "standings")
CROWD = 24


def night_view(view: View) -> View:
    """Makes pages of the view's refusals, and sends a member who uses a replaced link on to the new one."""

    @club_view
    @wraps(view)
    def answer(request: HttpRequest, code: str) -> HttpResponse:
        try:
            return view(request, code)
        except Night.DoesNotExist:
            moved = night_that_had(code, player_id_of(request))
            if not moved:
                raise
            route = resolve(request.path_info).view_name
            return redirect(reverse(route, args=[moved.code], query=request.GET), preserve_request=True)

    return answer


def _visit_to(request: HttpRequest, code: str) -> tuple[Visit, Night]:
    night = Night.objects.select_related("club").get(code=code)
    return Visit.to(night.club, request), night


def _evening_at(request: HttpRequest, code: str) -> Evening:
    _visit, night = _visit_to(request, code)
    return Evening(night)


@require_http_methods(["GET", "POST"])
@club_view
def open_night(request: HttpRequest, code: str) -> HttpResponse:
    visit = visit_to(request, code)
    visit.require_organiser()
    club = visit.club
    last = club.nights.order_by("pk").last()
    initial = {"clock": last.clock, "games": last.games or USUAL_GAMES} if last else {}
    form = NightForm(fields_sent(request), initial=initial, chosen=(last or club).chosen, people=PLAYERS[-1])
    if form.is_valid() and request.method == "POST":
        games, clock = form.cleaned_data["games"] or USUAL_GAMES, form.cleaned_data["clock"]
        night = actions.open_night(club=club, player=visit.player, chosen=form.chosen, games=games, clock=clock)
        return redirect("night", night.code)
    status = 400 if request.method == "POST" else 200
    return visit.render("clubs/nights/new.html", status, form=form, open_night=nights_of(club).open.first())


@require_safe
@night_view
def night(request: HttpRequest, code: str) -> HttpResponse:
    return _night_page(*_visit_to(request, code))


@require_safe
@night_view
def projector(request: HttpRequest, code: str) -> HttpResponse:
    visit, night = _visit_to(request, code)
    shown = _shown(request, night)
    typed = {
        "address": shown["invitation"].link.partition("//")[2].removesuffix(f"{code}/"),
        "spaced_code": spaced(code),
    }
    return visit.render("clubs/nights/projector.html", **shown, **typed, is_organiser=False)


@for_everyone
@require_safe
@cache_page(1, cache="pages")
def live(request: HttpRequest, code: str) -> HttpResponse:
    """Serves the parts that change. They know nothing of who asks, so a whole room shares one reading a second."""
    night = Night.objects.filter(code=code).first()
    if not night:
        return HttpResponseNotFound()
    return HttpResponse(render_to_string("clubs/nights/live.html", {"night": night, "evening": Evening(night)}))


@require_safe
@night_view
def own_table(request: HttpRequest, code: str) -> HttpResponse:
    visit, night = _visit_to(request, code)
    row = table_of(night, visit.member)
    if not row:
        return redirect("night", code)
    if not row.ended_at:
        where = {"game": row.game, "games": night.games, "number": row.number}
        messages.info(request, _("Game %(game)s of %(games)s. You are at table %(number)s.") % where)
    return redirect("table", row.match.code)


@require_safe
@night_view
def standings_json(request: HttpRequest, code: str) -> HttpResponse:
    return JsonResponse({"standings": _exported(_evening_at(request, code))})


@require_safe
@night_view
def standings_csv(request: HttpRequest, code: str) -> HttpResponse:
    evening = _evening_at(request, code)
    columns, rows = _as_table(evening, spreadsheets.as_text)
    text = spreadsheets.heading(columns) + spreadsheets.lines(rows)
    return HttpResponse(text, "text/csv; charset=utf-8", headers=_attachment(evening.night, "csv"))


@require_safe
@night_view
def standings_workbook(request: HttpRequest, code: str) -> HttpResponse:
    evening = _evening_at(request, code)
    file = spreadsheets.workbook(*_as_table(evening))
    return HttpResponse(file, spreadsheets.WORKBOOK_TYPE, headers=_attachment(evening.night, "xlsx"))


@require_http_methods(["GET", "POST"])
@night_view
def join(request: HttpRequest, code: str) -> HttpResponse:
    visit, night = _visit_to(request, code)
    if request.method == "POST":
        actions.require_open(night)  # Before a stranger is made a guest.
        if refused := visit.join(partial(actions.join, night=night)):
            return _night_page(visit, night, refused)
    return redirect("night", code)


def _button(action: Callable[..., None]) -> View:
    """Makes the view for a button that sends no fields."""

    @require_POST
    @night_view
    def view(request: HttpRequest, code: str) -> HttpResponse:
        visit, night = _visit_to(request, code)
        action(night=night, player=visit.player)
        return redirect("night", code)

    return view


leave = _button(actions.leave)
start_next = _button(actions.start_next)
call_last_round = _button(actions.call_last_round)
end = _button(actions.end)


@require_POST
@night_view
def play_on(request: HttpRequest, code: str) -> HttpResponse:
    visit, night = _visit_to(request, code)
    form = SeatForm(request.GET)
    if not form.is_valid():
        return bad_fields(form)
    actions.play_on(night=night, player=visit.player, **form.cleaned_data)
    return redirect("night", code)


@require_POST
@night_view
def add_game(request: HttpRequest, code: str) -> HttpResponse:
    visit, night = _visit_to(request, code)
    form = GamesForm(request.POST)
    if not form.is_valid():
        return bad_fields(form)
    actions.add_game(night=night, player=visit.player, **form.cleaned_data)
    return redirect("night", code)


@require_POST
@night_view
def set_in(request: HttpRequest, code: str) -> HttpResponse:
    visit, night = _visit_to(request, code)
    form = EntryForm(request.GET)
    if not form.is_valid():
        return bad_fields(form)
    actions.set_in(night=night, player=visit.player, **form.cleaned_data)
    return redirect("night", code)


def _shown(request: HttpRequest, night: Night) -> dict[str, Any]:
    link = Link(request, reverse("night", args=[night.code]))
    return {"night": night, "evening": Evening(night), "is_over": is_over(night), "invitation": link}


def _changing_parts(evening: Evening, *, is_organiser: bool) -> dict[str, str]:
    """Draws the parts that list everybody. A crowd shares one drawing a second, which its pages soon update."""
    night = evening.night

    def draw() -> dict[str, str]:
        context = {"night": night, "evening": evening, "is_organiser": is_organiser}
        return {name: render_to_string(f"clubs/nights/{name}.html", context) for name in CHANGING_PARTS}

    if is_organiser or night.entries.count() < CROWD:
        return draw()
    return caches["pages"].get_or_set(f"night.{night.code}.{night.started}.{in_use()}", draw, timeout=1) or {}


def _night_page(visit: Visit, night: Night, refused: JoinForm | None = None) -> HttpResponse:
    own = table_of(night, visit.member)
    if own and visit.player and visit.player.pk in own.match.removed:
        own = None  # They have been let back into the club, but not into that seat.
    left_seats = own.match.seats.filter(player=visit.player, presence=Presence.LEFT, ended_at=None) if own else None
    shown = _shown(visit.request, night)
    return visit.render(
        "clubs/nights/page.html",
        400 if refused else 200,
        **shown,
        parts=_changing_parts(shown["evening"], is_organiser=visit.is_organiser),
        form=refused or visit.join_form(),
        has_left_table=left_seats is not None and left_seats.exists(),
        entry=visit.member and night.entries.filter(member=visit.member).first(),
        own_table=own if own and not own.ended_at else None,
        may_add_a_game=night.games < MAX_GAMES,
    )


def _exported(evening: Evening) -> list[dict[str, Any]]:
    rows = []
    for standing in evening.standings:
        member = standing.entry.member
        row = {"name": name_of(member.called, ENGLISH), "place": standing.place, "points": standing.points}
        rows.append(row | {"games": standing.games} | ({"note": member.mark} if member.mark else {}))
    return rows


def _as_table(evening: Evening, escape_name: Callable[[str], str] = str) -> tuple[list[str], list[list[object]]]:
    columns = ["name", "place", "points", *(f"game {number}" for number in evening.game_numbers)]
    rows = [[escape_name(it["name"]), it["place"], it["points"], *it["games"]] for it in _exported(evening)]
    notes = [standing.entry.member.mark for standing in evening.standings]
    if any(notes):
        columns.append("note")
        rows = [[*row, note] for row, note in zip(rows, notes, strict=True)]
    return columns, rows


def _attachment(night: Night, extension: str) -> dict[str, str | None]:
    name = f"sevens-night-{day_of(night.opened_at)}.{extension}"
    return {"Content-Disposition": content_disposition_header(True, name)}
