"""Drills are made once a match's report is whole, so that they never keep it waiting."""

from typing import Any

from django.db import transaction
from django.db.models.signals import post_save
from django.dispatch import receiver

from games.features.drills.actions import ask_for_drills
from games.models import Report


@receiver(post_save, sender=Report)
def look_for_drills(instance: Report, **kwargs: Any) -> None:
    transaction.on_commit(lambda: ask_for_drills(seat_id=instance.pk))
