import secrets
from datetime import timedelta
from hashlib import sha256

from django.db.models import QuerySet
from django.utils import timezone

from accounts.models import User
from games.features.handover.models import Handover

LASTS = timedelta(minutes=10)


def make_key(*, guest: User) -> str:
    """Makes the key for a new link, which ends any earlier one."""
    key = secrets.token_hex(12)
    Handover.objects.update_or_create(guest=guest, defaults={"digest": _digest(key), "made_at": timezone.now()})
    return key


def guest_behind(key: str) -> User | None:
    handover = _working(key).select_related("guest").first()
    return handover.guest if handover else None


def use_up(key: str) -> bool:
    """Says whether the link still worked. Of two who use it at once, only one is told so."""
    deleted, _ = _working(key).delete()
    return deleted > 0


def _working(key: str) -> QuerySet[Handover]:
    return Handover.objects.filter(digest=_digest(key), made_at__gt=timezone.now() - LASTS, guest__is_active=True)


def _digest(key: str) -> str:
    return sha256(key.lower().encode()).hexdigest()
