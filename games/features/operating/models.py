from django.db import models
from django.utils import timezone

from games.protocol.messages import Announcement


class Notice(models.Model):
    text = models.CharField(
        max_length=200, help_text="Every page and table shows the newest notice, just as it is typed."
    )
    until = models.DateTimeField()

    class Meta:
        db_table = "games_notice"

    def __str__(self) -> str:
        return self.text

    @classmethod
    def current(cls) -> "Notice | None":
        return cls.objects.filter(until__gt=timezone.now()).order_by("pk").last()

    @staticmethod
    def as_message(notice: "Notice | None") -> Announcement:
        """Writes a notice as open pages are told it. With none, the text is empty."""
        return {
            "type": "notice",
            "text": notice.text if notice else "",
            "until": notice.until.isoformat() if notice else None,
        }


class StatusEvent(models.Model):
    """Something for the status page, from any process."""

    class Kind(models.TextChoices):
        BACKUP = "backup"
        MAIL = "mail"
        ERROR = "error"

    kind = models.CharField(max_length=6, choices=Kind)
    at = models.DateTimeField(default=timezone.now)
    fault = models.TextField(blank=True)

    class Meta:
        db_table = "games_happening"

    def __str__(self) -> str:
        return f"{self.kind} at {self.at}"
