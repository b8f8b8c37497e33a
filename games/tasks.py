"""What workers do. The database says what is due; a task only asks a worker to look."""

import logging
from contextlib import suppress

from celery import shared_task

from games.actions import attending, queue, reviews
from games.models import Match
from games.queries.matches import due_codes

logger = logging.getLogger(__name__)


@shared_task
def attend(code: str) -> None:
    with suppress(Match.DoesNotExist):
        attending.attend(code=code)


@shared_task
def grade(review_id: int) -> None:
    reviews.grade(review_id=review_id)


def sweep() -> None:
    """Every worker runs this each second. It finds clocks that have run out, and wake-ups that were lost.

    It does the work itself: as tasks, a backlog would be queued again each second, ahead of every bot's turn.
    """
    for code in due_codes():
        try:
            attend(code)
        except Exception:
            logger.exception("Match %s failed, and will be tried again", code)
    queue.seat_those_due()
