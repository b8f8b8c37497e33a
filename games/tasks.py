"""What workers do. The database says what is due; a task only asks a worker to look."""

from contextlib import suppress

from celery import shared_task

from games.actions import announcing, attending, queue
from games.models import Match
from games.queries.matches import due_codes


@shared_task
def attend(code: str) -> None:
    with suppress(Match.DoesNotExist):
        attending.attend(code=code)


def sweep() -> None:
    """Every worker runs this each second. It finds clocks that have run out, and wake-ups that were lost."""
    for code in due_codes():
        announcing.wake(code)
    queue.seat_those_due()
