"""What this process's requests and sockets show about whether visitors can reach the site."""

from dataclasses import dataclass, field
from datetime import UTC, datetime
from urllib.parse import urlsplit

from django.conf import settings
from django.utils import timezone

NEVER = datetime.min.replace(tzinfo=UTC)
# A proxy and the site itself ask for these, even while nobody else can.
HEALTH_CHECKS = ("/healthz", "/static/icon.svg")


@dataclass
class Visitors:
    """The site is in doubt from `doubted_at` until someone is heard. It starts so, as it may start in an outage."""

    heard_at: datetime = NEVER
    doubted_at: datetime = field(default_factory=timezone.now)
    first_heard_at: datetime | None = None  # Since the last heartbeat.

    def hear(self) -> None:
        self.heard_at = timezone.now()
        self.first_heard_at = self.first_heard_at or self.heard_at

    def doubt(self) -> None:
        self.doubted_at = timezone.now()


def is_from_a_visitor(path: str, host: str | None, forwarded_for: str | None) -> bool:
    """Says whether a request came the way that players come, and not from a check or from behind the proxy."""
    public = urlsplit(settings.SEVENS_URL).netloc
    return path not in HEALTH_CHECKS and (not public or bool(forwarded_for) or (host or "").lower() == public)


visitors = Visitors()
