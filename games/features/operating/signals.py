from typing import Any

from django.db import transaction
from django.db.models.signals import post_delete, post_save
from django.dispatch import receiver

from accounts.mail import tried
from games.features.operating.actions import note
from games.models import Happening, Notice
from games.store.publishing import NOTICES
from infra.realtime.broadcast import broadcast


@receiver([post_save, post_delete], sender=Notice)
def tell_open_pages(**kwargs: Any) -> None:
    news = Notice.as_message()
    transaction.on_commit(lambda: broadcast(NOTICES, news), robust=True)


@receiver(tried)
def note_how_the_mail_went(fault: str, **kwargs: Any) -> None:
    note(Happening.Kind.MAIL, fault)
