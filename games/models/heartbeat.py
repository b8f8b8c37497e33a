from django.db import models
from django.utils import timezone


class Heartbeat(models.Model):
    """One row, which web processes stamp each second while they can be reached, unless the site is resting."""

    beat_at = models.DateTimeField(default=timezone.now)
    up_since = models.DateTimeField(default=timezone.now)

    def __str__(self) -> str:
        return f"Up since {self.up_since}"
