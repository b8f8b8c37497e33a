import re
from collections.abc import Collection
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
from accounts.players import player_id_of, player_of, player_or_new_guest
from games import codes, hooks, seating, store
from games.avoidance import people_avoided_by
from games.features.lobby.forms import TableForm
from games.features.lobby.queries import matches_to_watch, open_tables
from games.models import Match
from games.queries import last_game, last_guest_name, matches_to_resume
from infra.signals import answers

PAGE_SIZE = 20
MAX_LINK_PARTS = 8


@require_safe
def lobby(request: HttpRequest) -> HttpResponse:
    """Draws the lobby. The page also sends its form's fields here as they change, to be shown what they come to."""
    if "game" not in request.GET:
        return _lobby_page(request)
    form = TableForm(request.GET)
    form.full_clean()
    return _lobby_page(request, form)


@for_everyone
@require_safe
@cache_page(1, cache="pages")
def listing(request: HttpRequest) -> HttpResponse:
    """Serves the part that changes. It knows nothing of who asks, so a crowd shares one reading a second."""
    return HttpResponse(render_to_string("lobby/listing.html", _listing(request)))


@require_safe
@never_cache
def own_listing(request: HttpRequest) -> HttpResponse:
    """Serves the listing to the few who avoid somebody, and so cannot share everyone's."""
    avoided = people_avoided_by(player_id_of(request))
    return HttpResponse(render_to_string("lobby/listing.html", _listing(request, avoided)))


@require_http_methods(["GET", "POST"])
def new_table(request: HttpRequest) -> HttpResponse:
    if request.method == "GET":
        return redirect("lobby")
    form = TableForm(request.POST)
    if not form.is_valid():
        return _lobby_page(request, form, status=400)
    player, (game, rules) = player_or_new_guest(request), form.chosen
    settings = {name: form.cleaned_data[name] for name in ("level", "clock", "listed")}
    code = seating.open_table(player=player, guest_name=form.cleaned_data["name"], game=game, rules=rules, **settings)
    if "game" in request.POST:
        seating.remember_game(player=player.pk, game=game, rules=rules)
    return redirect("table", code)


@require_safe
def find_table(request: HttpRequest) -> HttpResponse:
    typed = request.GET.get("code", "")
    # People also paste the whole link.
    for code in map(codes.tidy, re.split("[/?#]", typed)[:MAX_LINK_PARTS]):
        if Match.objects.filter(code=code).exists():
            return redirect("table", code)
        for page in answers(hooks.page_for_code, code=code):
            return redirect(page)
    why = _("There is no table with that code. A code has %(length)s letters and digits.") % {"length": codes.LENGTH}
    messages.error(request, why)
    return _lobby_page(request, status=404)


@never_cache
def _lobby_page(request: HttpRequest, sent: TableForm | None = None, status: int = 200) -> HttpResponse:
    player = player_of(request)
    form = sent or TableForm(initial={"name": last_guest_name(player)}, chosen=last_game(player))
    own = [each for each in matches_to_resume(player) if not each.table.format.is_solo]
    listed = _listing(request, people_avoided_by(player.pk if player else None))
    return render(request, "lobby/page.html", {"form": form, "your_tables": own, **listed}, status=status)


def _listing(request: HttpRequest, avoided: Collection[int] = ()) -> dict[str, Any]:
    page = Paginator(open_tables(avoided), PAGE_SIZE).get_page(request.GET.get("page"))
    return {
        "listing_url": reverse("own_listing" if avoided else "listing"),
        "page": page,
        "tables": store.summaries(page),
        "filters": QueryDict(),
        "to_watch": matches_to_watch(avoided),
    }
