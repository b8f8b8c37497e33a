"""What workers do. The database says what is due; a task only asks a worker to look."""

from contextlib import suppress

from celery import shared_task

from games.actions.bot_turns import play_bot_turn
from games.actions.changing import wake
from games.models import Match
from games.queries.matches import due_codes


@shared_task
def attend(code: str) -> None:
    with suppress(Match.DoesNotExist):
        play_bot_turn(code=code)


@shared_task
def sweep() -> None:
    """Finds the matches whose wake-up was lost."""
    for code in due_codes():
        wake(code)
