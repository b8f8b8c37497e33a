"""Keeps what the status page shows in the database, where every process can add to it."""

from datetime import timedelta

from django.utils import timezone

from games.features.operating.models import StatusEvent
from infra.recent_errors import RecentErrors

ERRORS_KEPT, MAX_ERRORS = timedelta(days=7), 100


def note(kind: StatusEvent.Kind, fault: str = "") -> None:
    """Notes a backup or a mail in place of the last one, since only the latest of each kind matters."""
    latest = StatusEvent.objects.create(kind=kind, fault=fault)
    StatusEvent.objects.filter(kind=kind, pk__lt=latest.pk).delete()


def save_errors() -> None:
    """Saves this process's logged errors. Those logged while the database was away wait for it."""
    while RecentErrors.unsaved:
        at, text = RecentErrors.unsaved[0]
        StatusEvent.objects.create(kind=StatusEvent.Kind.ERROR, at=at, fault=text.replace("\0", ""))
        RecentErrors.unsaved.popleft()


def forget_old_errors() -> None:
    errors = StatusEvent.objects.filter(kind=StatusEvent.Kind.ERROR)
    kept = errors.filter(at__gt=timezone.now() - ERRORS_KEPT).order_by("-pk").values_list("pk", flat=True)
    errors.exclude(pk__in=list(kept[:MAX_ERRORS])).delete()
