"""Writes what a result does to its players' ratings."""

from games.features.ranked.queries import skill_after_forfeit, skills_at
from games.match import ratings
from games.match.public import Summary
from games.match.ratings import Skill
from games.match.seat import Seat
from games.models import Rating, RatingChange


def rate_forfeit(table: Summary, position: int) -> None:
    _write(table.seats[position], skill_after_forfeit(table, position))


def rate_result(table: Summary) -> None:
    # A forfeit pays nobody, or spare accounts could be made to lose.
    stayed, before = [seat for seat in table.seats if not seat.has_forfeited], skills_at(table)
    after = ratings.rate([before[seat.position] for seat in stayed], [seat.place or 0 for seat in stayed])
    for seat, skill in zip(stayed, after, strict=True):
        if seat.person:
            _write(seat, skill)


def _write(seat: Seat, skill: Skill) -> None:
    rating, _ = Rating.objects.get_or_create(player_id=seat.player)
    rating.matches += 1
    RatingChange.objects.create(
        seat_id=seat.id, number=rating.matches, mu_before=rating.mu, sigma_before=rating.sigma, mu_after=skill.mu
    )
    rating.mu, rating.sigma = skill
    rating.save()
