"""The opponents' pages."""

from dataclasses import dataclass

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import path
from django.utils import translation
from django.views.decorators.http import require_safe

from games.bots.cast import CAST
from games.bots.measured import Measured, measured
from games.features.tour.characters import PERSONAS, Persona
from games.features.tour.stops import STOPS
from games.match.terms import Level
from games.pages.labels import ONE_BOT
from games.rules import GAMES
from games.words.cast import cast_names


@dataclass(frozen=True)
class Opponent:
    """One of the cast, or a level of plain bot to measure them by."""

    name: str

    @property
    def called(self) -> str:
        return cast_names(translation)[self.name] if self.persona else str(ONE_BOT[Level(self.name)])

    @property
    def persona(self) -> Persona | None:
        return PERSONAS.get(self.name)

    @property
    def figures(self) -> Measured:
        return measured(self.name)

    @property
    def company(self) -> list["Opponent"]:
        """Lists those nearest in strength, to fill a practice table."""
        others = [Opponent(name) for name in CAST if name != self.name]
        others.sort(key=lambda other: abs(other.figures.wins - self.figures.wins))
        return others[: GAMES[self.figures.game].players - 2]


@require_safe
def opponents(request: HttpRequest) -> HttpResponse:
    ladder = _ladder(*CAST)
    return render(request, "tour/characters/all.html", {"ladder": ladder, "most": ladder[-1].figures.wins})


@require_safe
def opponent(request: HttpRequest, name: str) -> HttpResponse:
    if name.lower() not in CAST:
        raise Http404
    shown = Opponent(name.lower())
    context = {
        "opponent": shown,
        "company": [other.called for other in shown.company],
        "rules": GAMES[shown.figures.game],
        "hard": Opponent(Level.HARD),
        "ladder": _ladder(shown.name),
        "most": _ladder(*CAST)[-1].figures.wins,
        "stops": [stop for stop in STOPS if shown.name in stop.opponents],
    }
    return render(request, "tour/characters/one.html", context)


def _ladder(*names: str) -> list[Opponent]:
    """Ranks these among the plain bots, gentlest first."""
    return sorted(map(Opponent, (*names, *Level)), key=lambda each: each.figures.wins)


urlpatterns = [
    path("opponents/", opponents, name="opponents"),
    path("opponents/<str:name>/", opponent, name="opponent"),
]
