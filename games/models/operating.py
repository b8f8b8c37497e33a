from django.db import models
from django.utils import timezone


class Notice(models.Model):
    text = models.CharField(
        max_length=200, help_text="Every page and table shows the newest notice, just as it is typed."
    )
    until = models.DateTimeField(help_text="In UTC.")

    def __str__(self) -> str:
        return self.text

    @classmethod
    def current(cls) -> "Notice | None":
        return cls.objects.filter(until__gt=timezone.now()).order_by("pk").last()


class Happening(models.Model):
    """Something for the status page, from any process."""

    class Kind(models.TextChoices):
        BACKUP = "backup"
        MAIL = "mail"
        ERROR = "error"

    kind = models.CharField(max_length=6, choices=Kind)
    at = models.DateTimeField(default=timezone.now)
    fault = models.TextField(blank=True)

    def __str__(self) -> str:
        return f"{self.kind} at {self.at}"
