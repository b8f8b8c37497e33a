from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_safe

from accounts.models import User
from accounts.players import player_of, player_or_new_guest
from games.features.home.forms import PlayForm, PracticeForm, TableForm
from games.features.home.own_game import own_game
from games.match.formats import PRACTICE
from games.player_data import has_data
from games.queries import last_game, last_guest_name, last_practice_level, matches_to_resume, turns_to_take
from games.seating import open_table, remember_game, start_alone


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
    player, (game, rules) = player_or_new_guest(request), form.chosen
    level, cast = form.cleaned_data["level"], form.cleaned_data["cast"]
    code = start_alone(PRACTICE, player=player, level=level, cast=cast, game=game, rules=rules)
    if "game" in request.POST:
        remember_game(player=player.pk, game=game, rules=rules)
    return redirect("table", code)


@require_http_methods(["GET", "POST"])
def new_table(request: HttpRequest) -> HttpResponse:
    if request.method == "GET":
        return redirect("home")
    form = TableForm(request.POST)
    if not form.is_valid():
        return _home_page(request, form)
    player, (game, rules) = player_or_new_guest(request), form.chosen
    settings = {name: form.cleaned_data[name] for name in ("level", "clock", "listed")}
    code = open_table(player=player, guest_name=form.cleaned_data["name"], game=game, rules=rules, **settings)
    if "game" in request.POST:
        remember_game(player=player.pk, game=game, rules=rules)
    return redirect("table", code)


@require_safe
def preview(request: HttpRequest) -> HttpResponse:
    """Serves the parts of the home page that describe a choice, which it fetches as its fields change."""
    form = PlayForm(request.GET)
    form.full_clean()
    return render(request, "home/choice.html", {"form": form, **_newcomer_or_regular(request, player_of(request))})


@never_cache
def _home_page(request: HttpRequest, refused: PlayForm | None = None) -> HttpResponse:
    player = player_of(request)
    unfinished = [each for each in matches_to_resume(player) if not each.table.format.lists_itself]
    with_others = [each for each in unfinished if not each.table.format.is_solo]
    own_turns = set(turns_to_take(player.pk).values_list("match", flat=True)) if player and with_others else set()
    context = {
        "form": refused or PlayForm(initial={"level": last_practice_level(player)}, chosen=last_game(player)),
        "player": player,
        "guest_name": "" if refused else last_guest_name(player),  # It may be what was refused.
        **_newcomer_or_regular(request, player),
        # These go first, because other people or a clock may be waiting.
        "your_tables": sorted(with_others, key=lambda each: each.table.id not in own_turns),
        "own_turns": own_turns,
        "unfinished": [each for each in unfinished if each.table.format.is_solo],
    }
    return render(request, "home/page.html", context, status=400 if refused else 200)


def _newcomer_or_regular(request: HttpRequest, player: User | None) -> dict[str, object]:
    """Says whether the visitor has played here. Only a newcomer is offered their own country's game."""
    is_regular = bool(player and (not player.is_guest or has_data(player)))
    return {"is_regular": is_regular, "own_game": None if is_regular else own_game(request)}
