from datetime import date

from celery import shared_task

from games.features.daily import actions


@shared_task
def find_par(day: str) -> None:
    actions.find_par(when=date.fromisoformat(day))
