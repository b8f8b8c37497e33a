from celery import shared_task

from games.table import scheduler


@shared_task(name="games.tasks.attend")
def attend(code: str) -> None:
    """The database says what is due. This only asks a worker to look."""
    try:
        scheduler.attend(code)
    except Exception as error:
        error.add_note(f"At match {code}")
        raise
