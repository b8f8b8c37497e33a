from dataclasses import replace

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from games.rules import GAMES, Game


@require_safe
def guide(request: HttpRequest, game: str = Game.CLASSIC) -> HttpResponse:
    if game not in GAMES:
        raise Http404
    rules = GAMES[Game(game)]
    context = {"games": list(Game), "game": Game(game), "rules": rules, "aces_high": replace(rules, ace_high=True)}
    return render(request, f"guides/{game}.html", context)
