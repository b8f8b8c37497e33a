from django.conf import settings
from django.db import models
from django.utils import timezone

from games.models import Match


class Line(models.Model):
    speaker = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="+")
    match = models.ForeignKey(Match, models.CASCADE, related_name="+")
    text = models.TextField()
    said_at = models.DateTimeField(default=timezone.now)

    def __str__(self) -> str:
        return f"Line {self.pk}"
