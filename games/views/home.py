from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_safe

from accounts.players import player_of, player_or_new_guest
from games.actions.tables import start_practice
from games.forms import PracticeForm
from games.models import Kind
from games.queries.matches import last_practice_level, matches_to_resume
from games.queries.profile import past_seats


@require_safe
def home(request: HttpRequest) -> HttpResponse:
    return _home_page(request)


@require_http_methods(["GET", "POST"])
def play(request: HttpRequest) -> HttpResponse:
    if request.method == "GET":
        return redirect("home")
    form = PracticeForm(request.POST)
    if not form.is_valid():
        return _home_page(request, form)
    return redirect("table", start_practice(player=player_or_new_guest(request), level=form.cleaned_data["level"]))


@never_cache
def _home_page(request: HttpRequest, refused: PracticeForm | None = None) -> HttpResponse:
    player = player_of(request)
    seats = matches_to_resume(player)
    context = {
        "form": refused or PracticeForm(initial={"level": last_practice_level(player)}),
        "player": player,
        "has_history": bool(player and past_seats(player, player).exists()),
        "offers_lesson": not (player and (player.declined_lesson or player.seats.exists())),
        # These go first, because other people or a clock may be waiting.
        "your_tables": [seat for seat in seats if seat.match.kind != Kind.PRACTICE],
        "unfinished": [seat for seat in seats if seat.match.kind == Kind.PRACTICE],
    }
    return render(request, "home/page.html", context, status=400 if refused else 200)
