"""Keeps what the status page shows in the database, where every process can add to it."""

from datetime import timedelta

from django.utils import timezone

from games.models import Happening
from infra.recent_errors import RecentErrors

ERRORS_KEPT, MAX_ERRORS = timedelta(days=7), 100


def note(kind: Happening.Kind, fault: str = "") -> None:
    """Only the latest of each kind matters."""
    latest = Happening.objects.create(kind=kind, fault=fault)
    Happening.objects.filter(kind=kind, pk__lt=latest.pk).delete()


def save_errors() -> None:
    """Those logged while the database was away wait for it."""
    while RecentErrors.unsaved:
        at, text = RecentErrors.unsaved[0]
        Happening.objects.create(kind=Happening.Kind.ERROR, at=at, fault=text.replace("\0", ""))
        RecentErrors.unsaved.popleft()


def forget_old_errors() -> None:
    errors = Happening.objects.filter(kind=Happening.Kind.ERROR)
    kept = errors.filter(at__gt=timezone.now() - ERRORS_KEPT).order_by("-pk").values_list("pk", flat=True)
    errors.exclude(pk__in=list(kept[:MAX_ERRORS])).delete()
