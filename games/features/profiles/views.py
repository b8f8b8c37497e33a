from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from accounts import names
from accounts.models import User
from accounts.players import player_of, require_player
from games import store
from games.features.profiles import queries
from games.features.profiles.forms import HistoryForm
from games.features.profiles.progress import Progress
from games.features.profiles.statistics import panels_for
from games.features.reviews.actions import ask_for_report
from games.models import SeatRow
from games.queries import last_game, past_seats

PAGE_SIZE = 20
FIRST_PANELS = 3
GRADED_AT_ONCE = 3  # Of the latest matches that have no report yet. The page asks for more as they come.


@require_safe
def profile(request: HttpRequest, name: str) -> HttpResponse:
    accounts = User.objects.filter(is_guest=False, is_active=True)
    return _profile_page(request, get_object_or_404(accounts, name_key=names.key_of(name).replace("\0", "")))


@require_safe
def own_profile(request: HttpRequest) -> HttpResponse:
    """Shows a guest their matches, since they have no name to be found by. An account is sent to its profile."""
    player = require_player(request)
    return _profile_page(request, player) if player.is_guest else redirect("profile", player.username)


@never_cache
def _profile_page(request: HttpRequest, player: User) -> HttpResponse:
    viewer, form = player_of(request), HistoryForm(request.GET)
    seats = past_seats(player, viewer)
    form.is_valid()  # A filter that makes no sense is shown with its error, and left out.
    if kind := form.cleaned_data.get("kind"):
        seats = queries.of_kind(seats, kind)
    if game := form.cleaned_data.get("game"):
        seats = seats.filter(match__game=game)
    opponent = form.cleaned_data.get("opponent")
    history = queries.against(seats, opponent) if opponent else seats
    # The page's keys come first, so that the rows skipped are never joined to their matches' details.
    page = Paginator(history.values_list("pk", flat=True), PAGE_SIZE).get_page(request.GET.get("page"))
    panels, progress = panels_for(seats), Progress.in_history(seats)
    if viewer == player:
        for seat_id in progress.ungraded[:GRADED_AT_ONCE]:
            ask_for_report(seat_id=seat_id)
    shown = len(panels) if "statistics" in request.GET else FIRST_PANELS
    context = {
        "player": player,
        "is_you": viewer == player,
        "statistics": panels,
        "panels_shown": shown,
        "more_panels": len(panels) - shown,
        "progress": progress,
        "is_all_classic": all(panel.is_classic for panel in panels),
        "last_game": last_game(viewer),
        "form": form,
        "is_filtered": bool(kind or game or opponent),
        "page": page,
        "history": store.seated(SeatRow.objects.filter(pk__in=list(page)).order_by("-ended_at", "-pk")),
    }
    return render(request, "profiles/page.html", context)
