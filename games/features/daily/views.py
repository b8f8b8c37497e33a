from datetime import date

from django.core.paginator import Paginator
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_safe

from accounts.players import player_of, player_or_new_guest
from games.circles import companions_of
from games.features.daily import actions
from games.features.daily.board import Board
from games.features.daily.calendar import FIRST_DAY, Month
from games.features.daily.comparison import Comparison
from games.features.daily.models import Day
from games.features.daily.queries import attempt_at, streak_of, tables_on
from games.protocol.views import to_json
from infra.days import end_of, time_until, today

PAGE_SIZE = 20


@require_safe
@never_cache
def daily(request: HttpRequest, day: date | None = None) -> HttpResponse:
    when, player = _checked(day), player_of(request)
    par = _par(when)
    attempt = attempt_at(when, player)
    board = Board(when)
    page = Paginator(range(board.size), PAGE_SIZE).get_page(request.GET.get("page"))
    context = {
        "day": when,
        "is_today": when == today(),
        "time_left": time_until(end_of(when)),
        "par": par,
        "player": player,
        "attempt": attempt,
        "streak": streak_of(player),
        "page": page,
        "results": board.lines((page.number - 1) * PAGE_SIZE, page.end_index()),
        "month": Month(when, player),
    }
    if player and (companions := companions_of(player.pk)):
        context |= {"has_companions": True, "own_people": board.among({*companions, player.pk})}
    if player and attempt:
        context["guest_tries"] = [code for code in tables_on(when, player) if code != attempt.match.code]
    if attempt and attempt.total is not None:
        context |= {"comparison": Comparison(attempt, board), "place": board.place_of(attempt.total)}
        context["share_beaten"] = None if attempt.match.is_repeat else board.share_beaten_by(attempt)
    return render(request, "daily/page.html", context)


@require_http_methods(["GET", "POST"])
def play(request: HttpRequest, day: date | None = None) -> HttpResponse:
    when = _checked(day)
    if request.method == "GET":
        return redirect("daily", when)
    return redirect("table", actions.start(player=player_or_new_guest(request), when=when))


@require_safe
@never_cache
def board(request: HttpRequest, day: date | None = None) -> HttpResponse:
    when = _checked(day)
    results = [result._asdict() for result in Board(when).whole()]
    return HttpResponse(to_json({"day": when, "par": _par(when), "results": results}), "application/json")


def _checked(day: date | None) -> date:
    if day and not FIRST_DAY <= day <= today():
        raise Http404
    return day or today()


def _par(when: date) -> int | None:
    """Gives a day's par, if it is known. Looking at a past day that nobody has played stores nothing."""
    return actions.open_day(when).par if when == today() or Day.objects.filter(date=when).exists() else None
