"""What workers do. The database says what is due; a task only asks a worker to look."""

import logging
from contextlib import suppress

from celery import shared_task
from celery.worker import state
from django.db import connection

from games.actions import attending, queue, reviews
from games.metrics import OVERDUE_MATCHES
from games.models import Match
from games.queries.matches import due_codes, overdue_count

logger = logging.getLogger(__name__)


@shared_task
def attend(code: str) -> None:
    try:
        with suppress(Match.DoesNotExist):
            attending.attend(code=code)
    except Exception as error:
        error.add_note(f"At match {code}")
        raise


@shared_task
def grade(review_id: int) -> None:
    try:
        reviews.grade(review_id=review_id)
    except RuntimeError:
        # The judge takes no work once the process is stopping. The review carries on when it is next opened.
        if state.should_stop is None:
            raise


def sweep() -> None:
    """Every worker runs this each second. It finds clocks that have run out, and wake-ups that were lost.

    It does the work itself: as tasks, a backlog would be queued again each second, ahead of every bot's turn.
    """
    due = due_codes()
    OVERDUE_MATCHES.set(overdue_count() if due else 0)
    for code in attending.not_held(due) if due else ():
        try:
            attend(code)
        except Exception:
            if not (connection.connection and connection.is_usable()):
                raise  # The database is away, for this match and all the rest.
            logger.exception("Match %s failed, and will be tried again", code)
            attending.put_off(code=code)
    queue.seat_those_due()
