from celery import shared_task

from games.reviews import actions
from infra.realtime.workers import workers_are_stopping


@shared_task(name="games.tasks.grade")
def grade(review_id: int) -> None:
    try:
        actions.grade(review_id=review_id)
    except RuntimeError:
        # The judge takes no work once the process is stopping. The review carries on when it is next opened.
        if not workers_are_stopping():
            raise
