"""Drills are made once a match's report is whole, so that they never keep it waiting."""

from typing import Any

from django.db import transaction
from django.db.models.signals import post_save
from django.dispatch import receiver

from games.models import Report
from infra.tasks import send_task


@receiver(post_save, sender=Report)
def look_for_drills(instance: Report, **kwargs: Any) -> None:
    if instance.mistakes:
        transaction.on_commit(lambda: send_task("games.tasks.make_drills", instance.pk, queue="reviews"))
