"""The list of a club's members, each member's page, and the link that takes a guest's place back."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import reverse
from django.utils import translation
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from accounts.players import player_or_new_guest
from games.features.clubs import actions, membership
from games.features.clubs.models import Member, Role
from games.features.clubs.queries import members_of, places_to_take_back, told_apart
from games.features.clubs.standings import head_to_head, standings_of, start_of_month
from games.features.clubs.visits import Visit, club_view, visit_to
from games.pages.invitation import Link
from games.words.names import name_of


def _visit_to_member(request: HttpRequest, code: str, number: int) -> tuple[Visit, Member]:
    visit = visit_to(request, code)
    shown = visit.club.members.exclude(player=None) if visit.is_organiser else members_of(visit.club)
    found = shown.get(pk=number)
    return visit, next(member for member in told_apart({found, *members_of(visit.club)}) if member == found)


@require_safe
@club_view
def members(request: HttpRequest, code: str) -> HttpResponse:
    visit = visit_to(request, code)
    club = visit.club
    places = told_apart(club.members.exclude(role=Role.LEFT).select_related("player"))
    return visit.render(
        "clubs/members.html",
        members=[place for place in places if place.is_current],
        removed=[place for place in places if place.was_removed and visit.is_organiser],
        this_month=standings_of(club, start_of_month()),
        all_time=standings_of(club),
    )


@require_safe
@club_view
def member(request: HttpRequest, code: str, number: int) -> HttpResponse:
    visit, shown = _visit_to_member(request, code, number)
    has_link = visit.is_organiser and places_to_take_back().filter(pk=shown.pk).exists()
    return visit.render(
        "clubs/member.html",
        member=shown,
        standing=next((each for each in standings_of(visit.club) if each.member == shown), None),
        head_to_head=head_to_head(shown),
        invitation=has_link and Link(request, reverse("take_back", args=[shown.key])),
        form=visit.join_form(),
    )


@require_POST
@club_view
def set_role(request: HttpRequest, code: str, number: int) -> HttpResponse:
    visit, shown = _visit_to_member(request, code, number)
    membership.set_role(member=shown, player=visit.player, is_organiser=request.POST.get("organiser") == "yes")
    return redirect("member", code, number)


@require_POST
@club_view
def remove(request: HttpRequest, code: str, number: int) -> HttpResponse:
    visit, shown = _visit_to_member(request, code, number)
    membership.remove(member=shown, player=visit.player)
    messages.success(request, _("%(name)s has been removed.") % {"name": name_of(shown.called, translation)})
    if request.POST.get("new_link") == "yes":
        code = actions.replace_link(club=visit.club, player=visit.player)
        messages.success(request, _("The club has a new link, and the old one no longer works."))
    return redirect("members", code)


@require_POST
@club_view
def let_back(request: HttpRequest, code: str, number: int) -> HttpResponse:
    visit, shown = _visit_to_member(request, code, number)
    membership.let_back(member=shown, player=visit.player)
    news = _("%(name)s can join again, with the club's link.") % {"name": name_of(shown.called, translation)}
    messages.success(request, news)
    return redirect("members", code)


@require_POST
@club_view
def make_key(request: HttpRequest, code: str, number: int) -> HttpResponse:
    visit, shown = _visit_to_member(request, code, number)
    membership.make_key(member=shown, player=visit.player)
    return redirect("member", code, number)


@require_http_methods(["GET", "POST"])
@club_view
def take_back(request: HttpRequest, code: str) -> HttpResponse:
    """Gives a guest's place to whoever posts to its link. Opening it spends nothing, since a chat's preview does."""
    place = places_to_take_back().get(key=code)
    visit = Visit.to(place.club, request)
    if request.method == "GET":
        return visit.render("clubs/take_back.html", member=place)
    membership.take_back(member=place, player=player_or_new_guest(request))
    messages.success(request, _("Welcome back. Your place and your results are yours again."))
    return redirect("club", place.club.code)
