import re
from typing import Any

from django.contrib import messages
from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse, QueryDict
from django.shortcuts import redirect, render
from django.template.loader import render_to_string
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.cache import cache_page, never_cache
from django.views.decorators.http import require_http_methods, require_safe

from accounts.languages import for_everyone
from accounts.models import User
from accounts.players import player_of, player_or_new_guest
from games import codes, store
from games.features.lobby import actions
from games.features.lobby.forms import TableForm
from games.features.lobby.queries import last_game, last_guest_name, matches_to_resume, matches_to_watch, open_tables
from games.models import Club, Match, Night

PAGE_SIZE = 20


@require_safe
def lobby(request: HttpRequest) -> HttpResponse:
    """The page also sends its form's fields here as they change, to be shown what they come to."""
    if "game" not in request.GET:
        return _lobby_page(request)
    form = TableForm(request.GET)
    form.full_clean()
    return _lobby_page(request, form)


@for_everyone
@require_safe
@cache_page(1, cache="pages")
def listing(request: HttpRequest) -> HttpResponse:
    """The part that changes. It knows nothing of who asks, so a crowd of visitors shares one reading a second."""
    return HttpResponse(render_to_string("lobby/listing.html", _listing(request)))


@require_safe
@never_cache
def own_listing(request: HttpRequest) -> HttpResponse:
    """For the few who have blocked somebody."""
    return HttpResponse(render_to_string("lobby/listing.html", _listing(request, player_of(request))))


@require_http_methods(["GET", "POST"])
def new_table(request: HttpRequest) -> HttpResponse:
    if request.method == "GET":
        return redirect("lobby")
    form = TableForm(request.POST)
    if not form.is_valid():
        return _lobby_page(request, form, status=400)
    player, (game, rules) = player_or_new_guest(request), form.chosen
    settings = {name: form.cleaned_data[name] for name in ("level", "clock", "listed")}
    code = actions.open_table(player=player, guest_name=form.cleaned_data["name"], game=game, rules=rules, **settings)
    if "game" in request.POST:
        actions.remember_game(player=player.pk, game=game, rules=rules)
    return redirect("table", code)


@require_safe
def find_table(request: HttpRequest) -> HttpResponse:
    typed = request.GET.get("code", "")
    # People also paste the whole link.
    code = codes.tidy(link[1] if (link := re.search(r"(?i)/(?:tables|nights|clubs)/([^/?#]+)", typed)) else typed)
    for kind, route in ((Match, "table"), (Night, "night"), (Club, "club")):
        if kind.objects.filter(code=code).exists():
            return redirect(route, code)
    why = _("There is no table with that code. A code has %(length)s letters and digits.") % {"length": codes.LENGTH}
    messages.error(request, why)
    return _lobby_page(request, status=404)


@never_cache
def _lobby_page(request: HttpRequest, sent: TableForm | None = None, status: int = 200) -> HttpResponse:
    player = player_of(request)
    form = sent or TableForm(initial={"name": last_guest_name(player)}, chosen=last_game(player))
    own = [each for each in matches_to_resume(player) if not each.table.format.is_solo]
    listed = _listing(request, player if player and player.blocks.exists() else None)
    return render(request, "lobby/page.html", {"form": form, "your_tables": own, **listed}, status=status)


def _listing(request: HttpRequest, viewer: User | None = None) -> dict[str, Any]:
    page = Paginator(open_tables(viewer), PAGE_SIZE).get_page(request.GET.get("page"))
    return {
        "listing_url": reverse("own_listing" if viewer else "listing"),
        "page": page,
        "tables": store.summaries(page),
        "filters": QueryDict(),
        "to_watch": matches_to_watch(viewer),
    }
