from celery import shared_task

from games import player_data
from games.scheduling import scheduler
from infra.ticker import every


@shared_task
def run_due(code: str) -> None:
    """Has a worker look at a match. The database says what is due there."""
    try:
        scheduler.run_due(code)
    except Exception as error:
        error.add_note(f"At match {code}")
        raise


every(seconds=1)(scheduler.sweep)
every(seconds=1)(scheduler.sweep_for_bots)
every(seconds=600)(player_data.tidy_up)
