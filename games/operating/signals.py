from typing import Any

from django.db import transaction
from django.db.models.signals import post_delete, post_save
from django.dispatch import receiver

from accounts.mail import tried
from games.models import Happening, Notice
from games.operating.actions import note
from games.store.publishing import EVERY_TABLE
from infra.realtime.broadcast import broadcast


@receiver([post_save, post_delete], sender=Notice)
def tell_every_table(**kwargs: Any) -> None:
    """Its page may stay open for the whole match."""
    notice = Notice.current()
    news = {"type": "notice", "text": notice.text if notice else "", "until": notice and notice.until.isoformat()}
    transaction.on_commit(lambda: broadcast(EVERY_TABLE, news), robust=True)


@receiver(tried)
def note_how_the_mail_went(fault: str, **kwargs: Any) -> None:
    note(Happening.Kind.MAIL, fault)
