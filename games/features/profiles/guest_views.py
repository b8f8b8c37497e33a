"""Asks an account that has signed in whether the browser's guest is the same person."""

from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods

from accounts.destinations import destination_of, with_destination
from accounts.guests import UNANSWERED, end_guest_session, set_aside_guest
from accounts.models import User
from accounts.players import require_player
from games.features.profiles.forms import GuestAnswerForm
from games.player_data import TwoPeople, adopt_guest, have_met
from games.queries import guest_names
from infra.forms import bad_fields


@require_http_methods(["GET", "POST"])
@never_cache
@login_required
def guest_question(request: HttpRequest) -> HttpResponse:
    account, guest = require_player(request), set_aside_guest(request)
    if not guest:
        request.session.pop(UNANSWERED, None)
        return redirect(destination_of(request) or "home")
    if request.method == "POST":
        return _answer(request, guest, account)
    context = {
        "name": next(iter(guest_names(guest)), ""),
        "have_met": have_met(guest, account),
        "guest": guest,
        "pair": _pair(guest, account),
    }
    return render(request, "profiles/guest_question.html", context)


def _answer(request: HttpRequest, guest: User, account: User) -> HttpResponse:
    form = GuestAnswerForm(request.POST)
    if not form.is_valid():
        return bad_fields(form)
    onward = redirect(destination_of(request) or "home")
    ask_again = redirect(with_destination(request.path, destination_of(request)))
    if form.cleaned_data["pair"] not in ("", _pair(guest, account)):
        return ask_again  # The tab was opened before somebody else signed in.
    if form.cleaned_data["answer"] == "yes":
        try:
            adopt_guest(guest=guest, account=account)
        except TwoPeople:
            return ask_again
        end_guest_session(request, onward)
        messages.success(request, _("What you played here as a guest is now in your account."))
    request.session.pop(UNANSWERED, None)
    return onward


def _pair(guest: User, account: User) -> str:
    return f"{guest.pk}-{account.pk}"
