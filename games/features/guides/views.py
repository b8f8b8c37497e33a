from dataclasses import replace

from django.contrib.auth.decorators import login_not_required
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from games.rules import GAMES, Game


@login_not_required
@require_safe
def guide(request: HttpRequest, game: str = Game.CLASSIC) -> HttpResponse:
    if game not in GAMES:
        raise Http404
    rules = GAMES[Game(game)]
    context = {
        "game": Game(game),
        "rules": rules,
        "deck": rules.deck,
        "aces_high": replace(rules, ace_high=True),
        "with_tunnel": replace(rules, tunnel=True),
    }
    return render(request, f"guides/{game}.html", context)


@login_not_required
@require_safe
def translations(request: HttpRequest) -> HttpResponse:
    return render(request, "guides/translations.html")
