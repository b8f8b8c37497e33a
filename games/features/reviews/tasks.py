from celery import shared_task

from games.features.reviews import actions
from infra.realtime.workers import unless_stopping


@shared_task(name="games.tasks.grade")
def grade(review_id: int) -> None:
    """The database says which review is next. The argument is kept for tasks that an earlier release has queued."""
    with unless_stopping():
        actions.grade_next()


@shared_task(name="games.tasks.report")
def report(seat_id: int) -> None:
    with unless_stopping():
        actions.work_on_report(seat_id=seat_id)
