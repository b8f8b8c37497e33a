from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST, require_safe

from accounts.forms import OptionsForm
from accounts.players import player_of
from games.actions import tables
from games.forms import PracticeForm
from games.models import Match
from games.queries.record import record_of
from games.queries.table import read_table
from games.queries.view import view_for
from games.views.scene import Scene


@require_safe
@never_cache
def table(request: HttpRequest, code: str) -> HttpResponse:
    player = player_of(request)
    view = view_for(read_table(code), player.pk if player else None)
    context = {
        "code": code,
        "view": view,
        "scene": Scene(view),
        "player": player,
        "options": OptionsForm(instance=player),
        "practice": PracticeForm(initial={"level": view["level"]}),
    }
    return render(request, "table/page.html", context)


@require_safe
@never_cache
def record(request: HttpRequest, code: str) -> HttpResponse:
    return JsonResponse(record_of(Match.objects.get(code=code)))


@require_POST
def leave(request: HttpRequest, code: str) -> HttpResponse:
    tables.leave(code=code, player=player_of(request))
    return redirect("home")
