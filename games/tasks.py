from celery import shared_task

from games.scheduling import scheduler


@shared_task(name="games.tasks.run_due")
def run_due(code: str) -> None:
    """The database says what is due. This only asks a worker to look."""
    try:
        scheduler.run_due(code)
    except Exception as error:
        error.add_note(f"At match {code}")
        raise
