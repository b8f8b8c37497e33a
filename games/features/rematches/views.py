from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.views.decorators.http import require_POST

from accounts.players import player_of
from games.features.rematches import actions
from games.pages.forms import asks_to_add_seat


@require_POST
def rematch(request: HttpRequest, code: str) -> HttpResponse:
    return redirect("table", actions.ask(code=code, player=player_of(request), may_add_seat=asks_to_add_seat(request)))
