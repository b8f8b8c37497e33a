"""How finishing places move ratings."""

from collections.abc import Sequence
from typing import NamedTuple

from openskill.models import BradleyTerryFull

PROVISIONAL_MATCHES = 30


class Skill(NamedTuple):
    mu: float = 1500
    sigma: float = 100


HARD_BOT = Skill(1600, 30)

# One match is mostly luck, hence a beta far above sigma. Plackett-Luce mishandles ties.
_model = BradleyTerryFull(mu=Skill().mu, sigma=Skill().sigma, beta=400, tau=1)


def rate(skills: Sequence[Skill], places: Sequence[int]) -> list[Skill]:
    if len(skills) == 1:
        return list(skills)
    teams = _model.rate([[_model.rating(*skill)] for skill in skills], ranks=[float(place) for place in places])
    rated = []
    for before, [after], place in zip(skills, teams, places, strict=True):
        # Sharing first with weaker players, or last with stronger ones, could otherwise go the wrong way.
        mu = max(after.mu, before.mu) if place == min(places) else after.mu
        mu = min(mu, before.mu) if place == max(places) else mu
        rated.append(Skill(mu, after.sigma))
    return rated


def rate_as_last_alone(skills: Sequence[Skill], position: int) -> Skill:
    return rate(skills, [len(skills) if seat == position else 1 for seat in range(len(skills))])[position]
