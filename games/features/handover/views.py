from django.contrib.auth.decorators import login_not_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods

from accounts.access import takes_guests
from accounts.players import become_guest, player_of, require_player
from games.features.handover import actions
from games.pages.invitation import Link
from games.player_data import has_data
from games.queries import guest_names


@require_http_methods(["GET", "POST"])
@never_cache
def offer(request: HttpRequest) -> HttpResponse:
    guest = require_player(request)
    if request.method == "GET" or not guest.is_guest:
        return redirect("own_profile")
    link = Link(request, reverse("carry_on", args=[actions.make_key(guest=guest)]))
    return render(request, "handover/offer.html", {"invitation": link})


@login_not_required
@require_http_methods(["GET", "POST"])
@never_cache
def carry_on(request: HttpRequest, key: str) -> HttpResponse:
    """Asks first, because a chat's preview or a camera opens a link with nobody meaning to."""
    guest, here = actions.guest_behind(key) if takes_guests() else None, player_of(request)
    if not guest:
        return render(request, "handover/gone.html", status=404)
    is_taken = bool(here and here != guest and (not here.is_guest or has_data(here)))
    if request.method == "GET" or is_taken or here == guest:
        context = {"name": next(iter(guest_names(guest)), ""), "is_taken": is_taken, "is_same": here == guest}
        return render(request, "handover/confirm.html", context, status=200 if request.method == "GET" else 409)
    if not actions.use_up(key):
        return render(request, "handover/gone.html", status=404)
    become_guest(request, guest)
    return redirect("home")
