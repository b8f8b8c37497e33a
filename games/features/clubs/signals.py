"""What clubs do when a guest signs in, or a player blocks another, takes their data away or is deleted."""

from typing import Any

from django.db.models.signals import post_delete, post_save, pre_delete
from django.dispatch import receiver

from accounts import names
from accounts.lifecycle import downloading, guest_renamed, guest_signed_in
from accounts.models import User
from games.features.clubs import membership, news
from games.features.clubs.queries import exported_clubs
from games.models import Block


@receiver(guest_signed_in)
def keep_the_guests_places(guest: User, account: User, **kwargs: Any) -> None:
    membership.adopt_guest(guest=guest, account=account)


@receiver(guest_renamed)
def rename_the_member(guest: User, name: str, **kwargs: Any) -> None:
    guest.memberships.update(guest_name=name, name_look=names.look_of(name))


@receiver([post_save, post_delete], sender=Block)
def look_again_at_who_is_waiting(instance: Block, **kwargs: Any) -> None:
    news.tell_player(instance.blocker_id)
    news.tell_player(instance.blocked_id)


@receiver(downloading)
def add_the_clubs(player: User, fields: dict[str, object], **kwargs: Any) -> None:
    fields["clubs"] = exported_clubs(player)


@receiver(pre_delete, sender=User)
def forget_the_member(instance: User, **kwargs: Any) -> None:
    membership.forget(player=instance)
