"""What tables do when a sign-in begins or ends."""

from typing import Any

from django.contrib.admin.models import LogEntry
from django.contrib.auth.signals import user_logged_in
from django.contrib.contenttypes.models import ContentType
from django.contrib.sessions.models import Session
from django.db import transaction
from django.db.models.signals import post_delete, post_save, pre_delete
from django.dispatch import receiver
from django.http import HttpRequest

from accounts import players
from accounts.models import User
from games.actions.players import adopt_guest, forget
from games.broadcast import broadcast, player_group


@receiver(user_logged_in)
def keep_the_guests_matches(request: HttpRequest, user: User, **kwargs: Any) -> None:
    if guest := players.guest_of(request):
        adopt_guest(guest=guest, account=user)
        del request.session[players.GUEST]


@receiver(pre_delete, sender=User)
def forget_the_player(instance: User, **kwargs: Any) -> None:
    forget(player=instance)
    # The admin's log keeps the name of whatever was changed there.
    LogEntry.objects.filter(content_type=ContentType.objects.get_for_model(User), object_id=str(instance.pk)).delete()


@receiver(post_delete, sender=Session)
def session_ended(instance: Session, **kwargs: Any) -> None:
    if player_id := players.player_id_in(instance.get_decoded()):
        _recheck_sockets(player_id)


@receiver([post_save, post_delete], sender=User)
def player_changed(instance: User, created: bool = False, **kwargs: Any) -> None:
    if not created:
        _recheck_sockets(instance.pk)


def _recheck_sockets(player_id: int) -> None:
    transaction.on_commit(lambda: broadcast(player_group(player_id), {"type": "check.sign.in"}), robust=True)
