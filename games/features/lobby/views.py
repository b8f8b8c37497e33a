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
from django.views.decorators.http import require_safe

from accounts.languages import for_everyone
from accounts.players import player_id_of, player_of
from games import codes, hooks, store
from games.circles import people_avoided_by
from games.features.lobby.queries import matches_to_watch, open_tables
from games.models import Match
from games.queries import last_game, last_guest_name, matches_to_resume
from infra.signals import answers

PAGE_SIZE = 20
MAX_LINK_PARTS = 8


@require_safe
def lobby(request: HttpRequest) -> HttpResponse:
    return _lobby_page(request)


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
def _lobby_page(request: HttpRequest, status: int = 200) -> HttpResponse:
    player = player_of(request)
    context = {
        "chosen_game": last_game(player),
        "guest_name": last_guest_name(player),
        "own_codes": [each.table.code for each in matches_to_resume(player) if not each.table.format.is_solo],
        **_listing(request, people_avoided_by(player.pk if player else None)),
    }
    return render(request, "lobby/page.html", context, status=status)


def _listing(request: HttpRequest, avoided: Collection[int] = ()) -> dict[str, Any]:
    page = Paginator(open_tables(avoided), PAGE_SIZE).get_page(request.GET.get("page"))
    return {
        "listing_url": reverse("own_listing" if avoided else "listing"),
        "page": page,
        "tables": store.summaries(page),
        "filters": QueryDict(),
        "to_watch": matches_to_watch(avoided),
    }
