from django.http import Http404, HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_safe

from accounts.players import player_of, player_or_new_guest
from games.features.tour import actions
from games.features.tour.queries import progress_of, unfinished_matches
from games.features.tour.stops import STOPS


@require_safe
@never_cache
def tour(request: HttpRequest) -> HttpResponse:
    """Shows the route under one stop's postcard: the next stop's, or that of any open one that is asked for."""
    player = player_of(request)
    progress = progress_of(player)
    asked_for = (stop for stop in progress.open if str(stop.number) == request.GET.get("stop"))
    shown = next(asked_for, progress.next_stop)
    context = {
        "stops": STOPS,
        "everyone": dict.fromkeys(each for stop in STOPS for each in stop.named_opponents),
        "progress": progress,
        "shown": shown,
        "is_under_way": shown in unfinished_matches(player),
    }
    return render(request, "tour/page.html", context)


@require_http_methods(["GET", "POST"])
def play(request: HttpRequest, number: int) -> HttpResponse:
    if not 1 <= number <= len(STOPS):
        raise Http404
    if request.method == "GET":
        return redirect("tour")
    stop = STOPS[number - 1]
    actions.require_open(player=player_of(request), stop=stop)  # So that a refusal makes no guest.
    return redirect("table", actions.start(player=player_or_new_guest(request), stop=stop))


@require_safe
@never_cache
def stops(request: HttpRequest) -> HttpResponse:
    won = progress_of(player_of(request)).won
    listed = [
        {"number": stop.number, "game": stop.game, "opponents": stop.opponents, "won": stop in won} for stop in STOPS
    ]
    return JsonResponse({"stops": listed})
