from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST, require_safe

from accounts.models import User
from accounts.players import NotSignedIn, player_of, require_player
from games import codes
from games.features.friends import actions, queries
from games.features.friends.forms import ChallengeForm, VisibilityForm
from games.pages.views import go_back
from games.queries import last_game
from infra.forms import bad_fields


@require_safe
@never_cache
def friends_page(request: HttpRequest) -> HttpResponse:
    player = _account(request)
    friends, asked, askers = queries.friends_of(player), queries.asked_by(player), queries.askers_of(player)
    records = queries.records_against(player, [friend.player.pk for friend in friends])
    seats = queries.finished_seats(player)
    if table := request.GET.get("table"):
        seats = seats.filter(match__code=codes.tidy(table).replace("\0", ""))
    known = {*asked, *askers, *(friend.player for friend in friends)}
    context = {
        "friends": [(friend, records.get(friend.player.pk)) for friend in friends],
        "asked": asked,
        "askers": askers,
        "tablemates": [each for each in queries.tablemates_of(player, seats) if each not in known],
        "is_from_a_table": bool(table),
        "last_game": last_game(player),
    }
    return render(request, "friends/page.html", context)


@require_safe
@never_cache
def friends_json(request: HttpRequest) -> HttpResponse:
    player = require_player(request)
    return JsonResponse(
        {
            "friends": [{"name": it.player.username, "online": it.is_online} for it in queries.friends_of(player)],
            "asked": [each.username for each in queries.asked_by(player)],
            "asked_by": [each.username for each in queries.askers_of(player)],
        }
    )


@require_safe
def find(request: HttpRequest) -> HttpResponse:
    """Leads to the profile of the account with the name that was typed."""
    if found := queries.account_named(name := request.GET.get("name", "")):
        return redirect("profile", found.username)
    return render(request, "friends/not_found.html", {"name": name}, status=404)


@require_POST
def friend(request: HttpRequest, name: str) -> HttpResponse:
    player, other = _account(request), _named(name)
    actions.befriend(player=player, other=other)
    if queries.standing_with(player.pk, other.pk) == "friend":
        messages.success(request, _("You and %(name)s are now friends.") % {"name": other.username})
    return go_back(request, reverse("profile", args=[other.username]))


@require_POST
def unfriend(request: HttpRequest, name: str) -> HttpResponse:
    player, other = _account(request), _named(name)
    # A page that offers to withdraw or decline a request may be older than its acceptance.
    if "request" in request.POST and queries.standing_with(player.pk, other.pk) == "friend":
        messages.success(request, _("You and %(name)s are now friends.") % {"name": other.username})
    else:
        actions.part(player_id=player.pk, other_id=other.pk)
    return go_back(request, reverse("profile", args=[other.username]))


@require_POST
def challenge(request: HttpRequest, name: str) -> HttpResponse:
    player, invitee, form = require_player(request), _named(name), ChallengeForm(request.POST)
    if not form.is_valid():
        return bad_fields(form)
    level, clock = form.cleaned_data["level"], form.cleaned_data["clock"]
    return redirect(
        "table", actions.challenge(player=player, invitee=invitee, chosen=form.chosen, level=level, clock=clock)
    )


@require_POST
def invite(request: HttpRequest, code: str) -> HttpResponse:
    actions.invite(code=code, player=player_of(request), invitee=queries.account_named(request.POST.get("name", "")))
    return redirect("table", code)


@require_POST
def visibility(request: HttpRequest) -> HttpResponse:
    player, form = _account(request), VisibilityForm(request.POST)
    if not form.is_valid():
        return bad_fields(form)
    actions.set_appears_offline(player=player, appears_offline=form.cleaned_data["offline"])
    return redirect("friends")


def _account(request: HttpRequest) -> User:
    if not isinstance(request.user, User):
        raise NotSignedIn
    return request.user


def _named(name: str) -> User:
    if not (found := queries.account_named(name)):
        raise Http404
    return found
