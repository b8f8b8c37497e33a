"""Grading a seat's choices in a scored round."""

from datetime import timedelta
from random import Random

from django.db.models import QuerySet
from django.utils import timezone

from games.bots import thinking
from games.models import Review
from games.reviews.queries import replay_of
from infra.rate_limits import RateLimit
from infra.tasks import send_task

NEW_REVIEWS = RateLimit("reviews", most=300, seconds=600)
LOST_AFTER = timedelta(seconds=15)


def open_review(*, round_id: int, seat_id: int, asker: str) -> Review | None:
    """Starts the grading, or starts it again if its task seems lost. None if the asker is over the limit."""
    stored = Review.objects.filter(round_id=round_id, seat_id=seat_id)
    if not (review := stored.first()):
        if not NEW_REVIEWS.allows(asker):
            return None
        review, wanted = Review.objects.get_or_create(round_id=round_id, seat_id=seat_id)
    else:
        lost = not review.is_done and review.touched_at < timezone.now() - LOST_AFTER
        afresh = {"touched_at": timezone.now(), "has_failed": False}
        wanted = lost and bool(stored.filter(touched_at=review.touched_at).update(**afresh))
        review.has_failed &= not lost
    if wanted:
        send_task("games.tasks.grade", review.pk, queue="reviews")
    return review


def grade(*, review_id: int) -> None:
    """Every attempt gives the same grades, so two workers may make one at once."""
    stored = Review.objects.filter(pk=review_id, par__isnull=True)
    if not (review := stored.select_related("round__match", "seat").first()):
        return
    try:
        _grade(review, stored)
    except Exception:
        stored.update(has_failed=True, touched_at=timezone.now())
        raise


def _grade(review: Review, stored: QuerySet[Review]) -> None:
    replay = replay_of(review.round.match.code, review.round.number, review.seat.player_id)
    position = review.seat.position
    indices = replay.choices_of(position)
    choices = [(replay.seen_at(index, position), replay.play.moves[index]) for index in indices]
    grades = dict(zip(map(str, indices), thinking.think(thinking.grade, choices, Random(0)).result(), strict=True))
    par, as_dealt = thinking.think(thinking.pars, replay.play.before(0), position, replay.round.totals_before).result()
    stored.update(grades=grades, par=par, par_as_dealt=as_dealt)
