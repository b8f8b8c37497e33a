"""Where a player reports or blocks somebody, and hears what the operator has done."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse, HttpResponseRedirect
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.utils import timezone, translation
from django.utils.http import url_has_allowed_host_and_scheme
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_POST

from accounts import names
from accounts.models import User
from accounts.players import player_id_in, player_id_of, player_of, player_or_new_guest, require_player
from games import store
from games.features.moderation import actions
from games.features.moderation.forms import NuisanceForm
from games.features.moderation.models import Block, Sanction
from games.models import Match
from games.store.namesakes import number_namesakes
from games.words.names import Called, name_of, with_namesake
from infra.days import in_utc

MATCHES_OFFERED = 10


@require_http_methods(["GET", "POST"])
@never_cache
def at_table(request: HttpRequest, code: str) -> HttpResponse:
    viewer = player_id_of(request)
    table = store.summary_of(code, viewer)
    people = {it.player: name_of(it.called, translation) for it in table.seats if it.player and it.player != viewer}
    return _nuisance_page(request, people, reverse("table", args=[code]), match=table.id)


@require_http_methods(["GET", "POST"])
@never_cache
def on_profile(request: HttpRequest, name: str) -> HttpResponse:
    player = get_object_or_404(User, is_guest=False, is_active=True, name_key=names.key_of(name).replace("\0", ""))
    viewer = player_of(request)
    shared = Match.objects.filter(seats__player=player).filter(seats__player=viewer.pk if viewer else 0)
    matches = {each.pk: in_utc(each.opened_at) for each in shared.order_by("-pk")[:MATCHES_OFFERED]}
    people = {} if player == viewer else {player.pk: player.username}
    return _nuisance_page(request, people, reverse("profile", args=[player.username]), matches=matches)


@require_http_methods(["GET", "POST"])
@never_cache
def blocked(request: HttpRequest) -> HttpResponse:
    blocks = require_player(request).blocks.order_by("-pk")
    if request.method == "GET":
        return render(request, "moderation/blocked.html", {"blocks": _told_apart(list(blocks))})
    for block in blocks:
        if str(block.pk) == request.POST.get("unblock"):
            block.delete()
    return redirect("blocked")


@require_POST
def acknowledge(request: HttpRequest) -> HttpResponse:
    """Marks the visitor's sanctions as read, and returns them to the page that showed these."""
    Sanction.objects.filter(player=player_id_in(request.session) or 0, read_at=None).update(read_at=timezone.now())
    back = request.GET.get("next") or request.POST.get("next") or request.headers.get("Referer", "")
    return HttpResponseRedirect(back if url_has_allowed_host_and_scheme(back, request.get_host()) else "/")


def _told_apart(blocks: list[Block]) -> list[tuple[Block, Called]]:
    """Pairs each block with its name, numbering guests from different tables who went by the same one."""
    seen_as = [Called(code="name", name=block.name, number=0) for block in blocks]
    return list(zip(blocks, map(with_namesake, seen_as, number_namesakes(seen_as)), strict=True))


def _nuisance_page(
    request: HttpRequest,
    people: dict[int, str],
    back: str,
    match: int | None = None,
    matches: dict[int, str] | None = None,
) -> HttpResponse:
    blocks = Block.objects.filter(blocker=player_id_of(request) or 0, blocked__in=people)
    blocked = set(blocks.values_list("blocked", flat=True))
    sent = request.POST if request.method == "POST" else None
    form = NuisanceForm(sent, people=people, blocked=blocked, matches=matches or {})
    if not form.is_valid():
        context = {
            "form": form,
            "people": people,
            "back": back,
            "has_match": match,
            "may_block": people.keys() - blocked,
        }
        return render(request, "moderation/nuisance.html", context, status=400 if form.errors else 200)
    data, player = form.cleaned_data, player_or_new_guest(request)
    other = get_object_or_404(User, pk=data["player"])
    name = people[other.pk]
    if form.asks_to_block:
        actions.block(blocker=player, blocked=other, name=name)
        messages.success(request, _("You have blocked %(name)s.") % {"name": name})
    if data["about"]:
        told = {"about": data["about"], "note": data["note"], "match": match or data.get("match")}
        actions.report(reporter=player, accused=other, name=name, **told)
        messages.success(request, _("Your report has gone to whoever runs this site."))
    return redirect(request.path)
