"""What the views of clubs and nights share: finding the club, knowing the visitor, and saying no."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import wraps
from typing import Any

from django.contrib import messages
from django.http import HttpRequest, HttpResponse, QueryDict
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.cache import never_cache

from accounts.models import User
from accounts.players import player_of, player_or_new_guest
from games.features.clubs.forms import JoinForm
from games.features.clubs.queries import place_of
from games.features.clubs.refusals import TurnedDown, Why
from games.features.lobby.queries import last_guest_name
from games.models import Club, Entry, Member, Night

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
        if (place := place_of(club, player)) and place.was_removed:
            raise TurnedDown(Why.REMOVED)
        return cls(request, club, player, place)

    @property
    def member(self) -> Member | None:
        return self.place if self.place and self.place.is_current else None

    @property
    def is_organiser(self) -> bool:
        return bool(self.place and self.place.is_organiser)

    def require_organiser(self) -> None:
        """For a page. An action checks for itself, under the club's lock."""
        if not self.is_organiser:
            raise TurnedDown(Why.NOT_AN_ORGANISER)

    def join_form(self) -> JoinForm:
        return JoinForm(initial={"name": self.place.guest_name if self.place else last_guest_name(self.player)})

    def join(self, action: Callable[..., object]) -> JoinForm | None:
        """Calls it with the player and the name that was posted. Gives the form back if the name will not do."""
        form = JoinForm(self.request.POST)
        if form.is_valid():
            try:
                action(player=player_or_new_guest(self.request), guest_name=form.cleaned_data["name"])
            except TurnedDown as refusal:
                if refusal.why is not Why.NAME_TAKEN:
                    raise
                form.add_error("name", refusal.sentence)
        return form if form.errors else None

    def render(self, template: str, status: int = 200, **context: Any) -> HttpResponse:
        shared = {"club": self.club, "you": self.member, "is_organiser": self.is_organiser}
        return render(self.request, template, shared | context, status=status)


def visit_to(request: HttpRequest, code: str) -> Visit:
    return Visit.to(Club.objects.get(code=code), request)


def fields_sent(request: HttpRequest) -> QueryDict | None:
    """A page that chooses a game sends its fields by GET too, to be shown what they come to."""
    return request.POST if request.method == "POST" else request.GET if "game" in request.GET else None


def turning_down(back: str) -> Callable[[View], View]:
    """Makes a page of a refusal. `back` names the route, with the same code, that shows those which are only news."""

    def decorate(view: View) -> View:
        @never_cache
        @wraps(view)
        def answer(request: HttpRequest, **route: Any) -> HttpResponse:
            try:
                return view(request, **route)
            except (Club.DoesNotExist, Night.DoesNotExist, Member.DoesNotExist, Entry.DoesNotExist):
                return render(request, "clubs/unknown.html", status=404)
            except TurnedDown as refusal:
                if refusal.status != 302:
                    context = {"exception": refusal.sentence}
                    return render(request, f"{refusal.status}.html", context, status=refusal.status)
                messages.error(request, refusal.sentence)
                return redirect(reverse(back, kwargs=route))

        return answer

    return decorate
