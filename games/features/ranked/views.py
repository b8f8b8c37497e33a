from collections.abc import Callable
from functools import wraps
from typing import Any

from django.contrib.auth.views import redirect_to_login
from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils import timezone
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST, require_safe

from accounts.models import User
from games.features.ranked import actions
from games.features.ranked.forms import JoinQueueForm
from games.features.ranked.leaderboard import PAGE_SIZE, Leaderboard
from games.features.ranked.queries import WAIT_FOR_BOTS, ranked_table_of, waiting, waits_for_people
from games.match.ratings import HARD_BOT, PROVISIONAL_MATCHES
from infra.forms import bad_fields


def queue_form(act: Callable[[HttpRequest, User], HttpResponse]) -> Callable[[HttpRequest], HttpResponse]:
    """Makes a view of a POST by an account. One that has a ranked table afterwards is sent there instead."""

    @require_POST
    @wraps(act)
    def view(request: HttpRequest) -> HttpResponse:
        if not isinstance(request.user, User):
            return redirect_to_login(reverse("ranked"))
        response = act(request, request.user)
        code = ranked_table_of(request.user)
        return redirect("table", code) if code else response

    return view


@require_safe
@never_cache
def ranked(request: HttpRequest) -> HttpResponse:
    """Draws the queue and the leaderboard, unless the player has a ranked table to go to."""
    queue = _queue(request)
    if queue["own_table"]:
        return redirect("table", queue["own_table"])
    if "parts" in request.GET:
        return render(request, "ranked/queue.html", queue)
    return render(request, "ranked/page.html", queue | _leaderboard(request))


@require_safe
@never_cache
def leaderboard(request: HttpRequest) -> HttpResponse:
    """Draws the same page, even for a player who is in a match."""
    return render(request, "ranked/page.html", _queue(request) | _leaderboard(request))


@queue_form
def join(request: HttpRequest, player: User) -> HttpResponse:
    form = JoinQueueForm(request.POST)
    if not form.is_valid():
        return bad_fields(form)
    actions.join(player=player, wait_for_people=form.cleaned_data["wait_for_people"])
    return redirect("ranked")


@queue_form
def join_again(request: HttpRequest, player: User) -> HttpResponse:
    """Joins the queue with the choice that the player made last time."""
    actions.join(player=player, wait_for_people=waits_for_people(player))
    return redirect("ranked")


@queue_form
def leave(request: HttpRequest, player: User) -> HttpResponse:
    actions.leave(player=player)
    return redirect("ranked")


@queue_form
def start(request: HttpRequest, player: User) -> HttpResponse:
    actions.start_with_bots(player=player)
    return redirect("ranked")


@queue_form
def practise(request: HttpRequest, player: User) -> HttpResponse:
    return redirect("table", actions.practise_meanwhile(player=player))


@require_POST
def page_closed(request: HttpRequest) -> HttpResponse:
    # No redirect: a browser would follow it, and so bring the ticket back to life.
    if isinstance(request.user, User):
        actions.note_page_closed(player=request.user)
    return HttpResponse(status=204)


def _queue(request: HttpRequest) -> dict[str, Any]:
    context: dict[str, Any] = {"own_table": None}
    if isinstance(request.user, User):
        # In this order, a ticket that has just become a seat is not taken for a dead one.
        context["ticket"] = actions.keep_alive(player=request.user)
        context |= {"own_table": ranked_table_of(request.user), "is_patient": waits_for_people(request.user)}
        if first := waiting().filter(wait_for_people=False).first():
            time_left = first.joined_at + WAIT_FOR_BOTS - timezone.now()
            context["seconds_to_bots"] = max(0, round(time_left.total_seconds()))
    return context | {"waiting": waiting().count()}


def _leaderboard(request: HttpRequest) -> dict[str, Any]:
    board, hard = Leaderboard(), round(HARD_BOT.mu)
    own = board.row_of(request.user) if isinstance(request.user, User) else None
    page = Paginator(range(board.size), PAGE_SIZE).get_page(request.GET.get("page"))
    return {
        "page": page,
        "rows": board.rows_on(page.number),
        "own": own,
        "hard": hard,
        "past_hard": board.past_hard,
        "to_pass_hard": own and hard + 1 - own.rating.shown,
        "provisional_matches": PROVISIONAL_MATCHES,
    }
