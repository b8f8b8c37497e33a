from celery import shared_task

from games.features.reviews import actions
from infra.realtime.workers import unless_stopping


@shared_task
def grade() -> None:
    """Grades one waiting review. The database says which is next."""
    with unless_stopping():
        actions.grade_next()


@shared_task
def report(seat_id: int) -> None:
    with unless_stopping():
        actions.work_on_report(seat_id=seat_id)
