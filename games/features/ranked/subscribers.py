"""Ratings are written in the transaction that decides them."""

from games import store
from games.features.ranked.queries import skill_after_forfeit, skills_at
from games.match import ratings
from games.match.events import Forfeited, MatchEnded
from games.match.public import PublicTable
from games.match.ratings import Skill
from games.match.seat import Seat
from games.match.terms import Phase
from games.models import Rating, RatingChange


@store.on(Forfeited)
def rate_a_forfeit(event: Forfeited, table: PublicTable) -> None:
    _write(table.seats[event.position], skill_after_forfeit(table, event.position))


@store.on(MatchEnded)
def rate_a_result(event: MatchEnded, table: PublicTable) -> None:
    if table.format.is_rated and table.phase is Phase.FINISHED:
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
