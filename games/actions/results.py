"""How a match ends for its players. Places and ratings are written in the transaction that decides them."""

from django.utils import timezone

from games import ratings, rules
from games.models import Kind, Phase, Rating, RatingChange, Seat
from games.queries.table import Table
from games.ratings import Skill


def finish(table: Table) -> None:
    for seat in table.people:
        if seat.away and seat.awaits_rating:
            _forfeit(table, seat)
    stayed = [seat for seat in table.seats if not seat.forfeited]
    by_total = dict(zip(stayed, rules.places_of([seat.total for seat in stayed]), strict=True))
    places = [by_total.get(seat, len(stayed) + 1) for seat in table.seats]
    for seat, place in zip(table.seats, places, strict=True):
        seat.place = place
    if table.match.kind == Kind.RANKED:
        rated = ratings.rate(table.skills, places)
        for seat in table.people:
            _write_rating(seat, rated[seat.position])
    _end(table, Phase.FINISHED)


def walk_out(table: Table, seat: Seat) -> None:
    """A bot plays on in the seat, unless nobody is left to play with."""
    if seat.awaits_rating:
        _forfeit(table, seat)
    seat.left, seat.away, seat.ready = True, False, False
    if not table.people:
        _end(table, Phase.ABANDONED)


def _forfeit(table: Table, seat: Seat) -> None:
    seat.left, seat.away, seat.place = True, False, len(table.seats)
    seat.ended_at = timezone.now()
    _write_rating(seat, ratings.rate_as_last_alone(table.skills, seat.position))


def _write_rating(seat: Seat, skill: Skill) -> None:
    seat.awaits_rating = False
    if seat.player:
        rating = Rating.of(seat.player)
        rating.matches += 1
        RatingChange.objects.create(
            seat=seat, number=rating.matches, mu_before=rating.mu, sigma_before=rating.sigma, mu_after=skill.mu
        )
        rating.mu, rating.sigma = skill
        rating.save()


def _end(table: Table, phase: Phase) -> None:
    table.match.phase = phase
    table.match.ended_at = timezone.now()
    for seat in table.seats:
        seat.ended_at = seat.ended_at or table.match.ended_at
