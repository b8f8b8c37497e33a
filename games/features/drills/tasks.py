from celery import shared_task

from games.features.drills import actions
from infra.realtime.workers import unless_stopping


@shared_task
def make_drills(seat_id: int) -> None:
    with unless_stopping():
        actions.make_drills(seat_id=seat_id)
