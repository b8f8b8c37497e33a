"""Grading a seat's choices in a scored round."""

from datetime import timedelta
from random import Random

from django.utils import timezone

from accounts.limits import Limit
from games import thinking
from games.actions.announcing import send_task
from games.models import Review, Round, Seat
from games.queries.replay import read_replay

NEW_REVIEWS = Limit("reviews", most=300, seconds=600)
LOST_AFTER = timedelta(seconds=15)


def open_review(*, round_: Round, seat: Seat, asker: str) -> Review | None:
    """Starts the grading, or starts it again if its task seems lost. None if the asker is over the limit."""
    stored = Review.objects.filter(round=round_, seat=seat)
    if not (review := stored.first()):
        if not NEW_REVIEWS.allows(asker):
            return None
        review, wanted = Review.objects.get_or_create(round=round_, seat=seat)
    else:
        lost = not review.is_done and review.touched_at < timezone.now() - LOST_AFTER
        wanted = lost and bool(stored.filter(touched_at=review.touched_at).update(touched_at=timezone.now()))
    if wanted:
        send_task("grade", review.pk, queue="reviews")
    return review


def grade(*, review_id: int) -> None:
    """Carries on from wherever an earlier attempt stopped, and gives the same grades as it would have."""
    stored = Review.objects.filter(pk=review_id, par__isnull=True)
    if not (review := stored.select_related("round__match", "seat").first()):
        return

    replay, position = read_replay(review.round.match.code, review.round.number), review.seat.position
    for index in replay.choices_of(position):
        if str(index) not in review.grades:
            grading = thinking.think(
                thinking.grade, replay.seen_at(index, position), replay.play.moves[index], Random(index)
            )
            review.grades[str(index)] = grading.result()
            stored.update(grades=review.grades, touched_at=timezone.now())
    par, as_dealt = thinking.think(thinking.pars, replay.play.deal, position, replay.totals_before).result()
    # With the grades once more, which a second worker on the same review may have put back.
    stored.update(grades=review.grades, par=par, par_as_dealt=as_dealt)
