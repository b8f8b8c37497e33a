"""What the views of clubs and nights share: finding the club, and knowing the visitor."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import wraps
from typing import Any

from django.http import HttpRequest, HttpResponse, QueryDict
from django.shortcuts import render
from django.utils import translation
from django.views.decorators.cache import never_cache

from accounts.models import User
from accounts.players import player_of, player_or_new_guest
from games.features.clubs import refusals
from games.features.clubs.forms import JoinForm
from games.features.clubs.models import Club, Entry, Member, Night
from games.features.clubs.queries import place_of
from games.queries import last_guest_name
from games.rules import Reason, Refused
from games.words.refusals import sentence_for

View = Callable[..., HttpResponse]


@dataclass
class Visit:
    request: HttpRequest
    club: Club
    player: User | None
    place: Member | None

    @classmethod
    def to(cls, club: Club, request: HttpRequest) -> "Visit":
        player = player_of(request)
        place = place_of(club, player)
        if place and place.was_removed:
            raise Refused(Reason.FORBIDDEN, refusals.REMOVED)
        return cls(request, club, player, place)

    @property
    def member(self) -> Member | None:
        return self.place if self.place and self.place.is_current else None

    @property
    def is_organiser(self) -> bool:
        return bool(self.place and self.place.is_organiser)

    def require_organiser(self) -> None:
        """Refuses a page to anyone but an organiser. An action checks for itself, under the club's lock."""
        if not self.is_organiser:
            raise Refused(Reason.FORBIDDEN, refusals.NOT_AN_ORGANISER)

    def join_form(self) -> JoinForm:
        return JoinForm(initial={"name": self.place.guest_name if self.place else last_guest_name(self.player)})

    def join(self, action: Callable[..., object]) -> JoinForm | None:
        """Calls the action with the player and the posted name. Gives the form back if the name will not do."""
        form = JoinForm(self.request.POST)
        if form.is_valid():
            try:
                action(player=player_or_new_guest(self.request), guest_name=form.cleaned_data["name"])
            except Refused as refused:
                if refused.reason is not Reason.NAME_TAKEN:
                    raise
                form.add_error("name", sentence_for(refused, translation))
        return form if form.errors else None

    def render(self, template: str, status: int = 200, **context: Any) -> HttpResponse:
        shared = {"club": self.club, "you": self.member, "is_organiser": self.is_organiser}
        return render(self.request, template, shared | context, status=status)


def visit_to(request: HttpRequest, code: str) -> Visit:
    return Visit.to(Club.objects.get(code=code), request)


def fields_sent(request: HttpRequest) -> QueryDict | None:
    """Gives a form's fields. A page that chooses a game sends them by GET too, to be shown what they come to."""
    if request.method == "POST":
        return request.POST
    return request.GET if "game" in request.GET else None


def club_view(view: View) -> View:
    """Keeps a view out of caches, and answers 404 if its club, night or member has gone."""

    @never_cache
    @wraps(view)
    def answer(request: HttpRequest, **route: Any) -> HttpResponse:
        try:
            return view(request, **route)
        except (Club.DoesNotExist, Night.DoesNotExist, Member.DoesNotExist, Entry.DoesNotExist):
            return render(request, "clubs/unknown.html", status=404)

    return answer
