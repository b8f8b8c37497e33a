from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponse, QueryDict
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_safe

from accounts.players import player_of, player_or_new_guest
from games.bots.puzzles import Puzzle, starters
from games.bots.reasons.habits import Habit
from games.features.drills import actions
from games.features.drills.position import Position
from games.features.drills.queries import drills_of, next_key, schedule_of, themes_for
from games.rules import Move
from infra.days import today


@require_safe
@never_cache
def drills(request: HttpRequest) -> HttpResponse:
    player = player_of(request)
    awaited = actions.catch_up(player=player) if player else []
    context = {"awaited": awaited, "schedule": schedule_of(player), "themes": themes_for(player)}
    return render(request, "drills/page.html", context)


@require_safe
@never_cache
def next_drill(request: HttpRequest) -> HttpResponse:
    theme = _theme(request)
    if key := next_key(player_of(request), **theme):
        return redirect(reverse("drill", args=[key], query=theme))
    messages.info(request, _("There are no more of those for today."))
    return redirect("drills")


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
def drill(request: HttpRequest, key: str) -> HttpResponse:
    own = drills_of(player_of(request)).select_related("match").filter(key=key).first()
    puzzle = Puzzle.from_json(own.puzzle) if own else starters().get(key)
    if not puzzle:
        raise Http404
    is_sent = request.method == "POST"
    move = _move(request.POST if is_sent else request.GET, puzzle)
    if is_sent and move:
        actions.answer(player=player_or_new_guest(request), puzzle=puzzle, move=move)
        return redirect(reverse("drill", args=[key], query={"move": str(move), **_theme(request)}))
    if is_sent:
        messages.error(request, _("That move cannot be made here. Choose one of the raised cards."))
    context = {
        "puzzle": puzzle,
        "deck": puzzle.view.rules.deck,
        "position": Position(puzzle, move),
        "drill": own,
        "days": own and own.due_on and (own.due_on - today()).days,
        "theme": _theme(request),
    }
    return render(request, "drills/drill.html", context, status=400 if is_sent else 200)


def _move(fields: QueryDict, puzzle: Puzzle) -> Move | None:
    typed = fields.get("move", "").strip().lower()
    return next((move for move in puzzle.view.legal if str(move).lower() == typed), None)


def _theme(request: HttpRequest) -> dict[str, str]:
    """Gives the theme that the player is working through as a query, which is empty if there is none."""
    typed = request.GET.get("theme", "").strip().lower()
    return {"theme": typed} if typed in list(Habit) else {}
