from typing import Any

from django.db.models.signals import post_delete, post_save
from django.dispatch import receiver

from accounts.mail import tried
from games import hooks, live
from games.features.operating.actions import note
from games.features.operating.models import Notice, StatusEvent
from games.protocol.messages import Announcement


@receiver([post_save, post_delete], sender=Notice)
def tell_open_pages(**kwargs: Any) -> None:
    live.tell_everyone(Notice.as_message(Notice.current()))


@receiver(hooks.greeting)
def tell_a_new_page(**kwargs: Any) -> Announcement | None:
    """Gives any current notice, which may have been posted while the page's socket was down."""
    notice = Notice.current()
    return Notice.as_message(notice) if notice else None


@receiver(tried)
def note_how_the_mail_went(fault: str, **kwargs: Any) -> None:
    note(StatusEvent.Kind.MAIL, fault)
