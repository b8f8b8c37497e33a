from django.db import models
from django.utils import timezone


class Notice(models.Model):
    text = models.CharField(
        max_length=200, help_text="Every page and table shows the newest notice, just as it is typed."
    )
    until = models.DateTimeField()

    def __str__(self) -> str:
        return self.text

    @classmethod
    def current(cls) -> "Notice | None":
        return cls.objects.filter(until__gt=timezone.now()).order_by("pk").last()

    @classmethod
    def as_message(cls) -> dict[str, str | None]:
        """Gives the current notice as open pages are told it. With none, the text is empty."""
        notice = cls.current()
        return {
            "type": "notice",
            "text": notice.text if notice else "",
            "until": notice.until.isoformat() if notice else None,
        }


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
