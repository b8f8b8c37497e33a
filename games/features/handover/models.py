from django.conf import settings
from django.db import models
from django.utils import timezone


class Handover(models.Model):
    """A guest's latest link. Only its digest is kept, so neither a page nor a backup can give it away."""

    guest = models.OneToOneField(settings.AUTH_USER_MODEL, models.CASCADE, primary_key=True, related_name="+")
    digest = models.CharField(max_length=64, unique=True)
    made_at = models.DateTimeField(default=timezone.now)

    def __str__(self) -> str:
        return f"Handover {self.pk}"
