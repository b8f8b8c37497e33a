from typing import Any

from django.db.models.signals import post_save
from django.dispatch import receiver

from accounts.lifecycle import downloading, guest_signed_in
from accounts.models import User
from games.features.moderation import actions
from games.features.moderation.queries import exported_dealings


@receiver(post_save, sender=User)
def free_the_seats_of_the_locked_out(instance: User, **kwargs: Any) -> None:
    if not instance.is_active:
        actions.free_seats(instance)


@receiver(guest_signed_in)
def keep_the_guests_dealings(guest: User, account: User, **kwargs: Any) -> None:
    actions.adopt_guest(guest=guest, account=account)


@receiver(downloading)
def add_the_dealings(player: User, fields: dict[str, object], **kwargs: Any) -> None:
    fields |= exported_dealings(player)
