"""A club's page, and what its members and organisers do there."""

from functools import partial

from django.contrib import messages
from django.contrib.auth.views import redirect_to_login
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from accounts.models import User
from games.features.clubs import actions, membership, queries
from games.features.clubs.forms import ClubForm, JoinForm, NameForm
from games.features.clubs.models import Member
from games.features.clubs.nights.queries import nights_of
from games.features.clubs.standings import Standing, head_to_head, standings_of, start_of_month
from games.features.clubs.visits import Visit, club_view, fields_sent, visit_to
from games.pages.invitation import Link
from games.rules.game import PLAYERS

LEADERS = 20


@require_safe
@club_view
def clubs(request: HttpRequest) -> HttpResponse:
    return render(request, "clubs/list.html", {"form": NameForm()})


@require_http_methods(["GET", "POST"])
@club_view
def found(request: HttpRequest) -> HttpResponse:
    if request.method == "GET":
        return redirect("clubs")
    if not isinstance(request.user, User):
        return redirect_to_login(reverse("clubs"))
    form = ClubForm(request.POST)
    if not form.is_valid():
        return render(request, "clubs/list.html", {"form": form}, status=400)
    founded = actions.found(player=request.user, name=form.cleaned_data["name"], chosen=form.chosen)
    return redirect("club", founded.code)


@require_safe
@club_view
def club(request: HttpRequest, code: str) -> HttpResponse:
    return _club_page(visit_to(request, code))


@require_http_methods(["GET", "POST"])
@club_view
def join(request: HttpRequest, code: str) -> HttpResponse:
    visit = visit_to(request, code)
    if request.method == "POST":
        refused = visit.join(partial(actions.join, club=visit.club))
        if refused:
            return _club_page(visit, refused)
    return redirect("club", code)


@require_POST
@club_view
def play(request: HttpRequest, code: str) -> HttpResponse:
    visit = visit_to(request, code)
    table = actions.play(club=visit.club, player=visit.player)
    if visit.player and queries.waits_apart(visit.club, visit.player.pk):
        messages.info(request, _("You cannot sit with those who were already waiting, so you are at another table."))
    return redirect("table", table)


@require_POST
@club_view
def leave(request: HttpRequest, code: str) -> HttpResponse:
    visit = visit_to(request, code)
    membership.leave(club=visit.club, player=visit.player)
    if visit.member:
        messages.info(request, _("You have left %(club)s.") % {"club": visit.club.name})
    return redirect("clubs")


@require_http_methods(["GET", "POST"])
@club_view
def settings(request: HttpRequest, code: str) -> HttpResponse:
    visit = visit_to(request, code)
    visit.require_organiser()
    form = ClubForm(
        fields_sent(request), initial={"name": visit.club.name}, chosen=visit.club.chosen, people=PLAYERS[-1]
    )
    if form.is_valid() and request.method == "POST":
        actions.edit(club=visit.club, player=visit.player, name=form.cleaned_data["name"], chosen=form.chosen)
        return redirect("club", code)
    return visit.render("clubs/settings.html", 400 if request.method == "POST" else 200, form=form)


@require_POST
@club_view
def replace_link(request: HttpRequest, code: str) -> HttpResponse:
    visit = visit_to(request, code)
    new_code = actions.replace_link(club=visit.club, player=visit.player)
    messages.success(request, _("The club has a new link, and the old one no longer works."))
    return redirect("club", new_code)


@require_POST
@club_view
def delete(request: HttpRequest, code: str) -> HttpResponse:
    visit = visit_to(request, code)
    actions.delete(club=visit.club, player=visit.player)
    messages.success(request, _("%(club)s has been deleted.") % {"club": visit.club.name})
    return redirect("clubs")


def _club_page(visit: Visit, refused: JoinForm | None = None) -> HttpResponse:
    club, you = visit.club, visit.member
    if you and you.player_id:
        actions.note_seen(player=you.player_id)
    return visit.render(
        "clubs/page.html",
        400 if refused else 200,
        form=refused or visit.join_form(),
        invitation=Link(visit.request, reverse("club", args=[club.code])),
        size=queries.members_of(club).count(),
        here=queries.here_now(club),
        tables=queries.tables_in_use(club),
        nights=nights_of(club),
        recent=queries.recent_matches(club),
        this_month=_leaders(standings_of(club, start_of_month()), you),
        all_time=_leaders(standings_of(club), you),
        head_to_head=head_to_head(you)[:LEADERS] if you else [],
    )


def _leaders(standings: list[Standing], you: Member | None) -> list[Standing]:
    return [each for index, each in enumerate(standings) if index < LEADERS or each.member == you]
