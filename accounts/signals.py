"""Has a player's sockets check their sign-in whenever it may have ended."""

from typing import Any

from django.contrib.sessions.models import Session
from django.db import transaction
from django.db.models.signals import post_delete, post_save
from django.dispatch import receiver

from accounts.models import User
from accounts.players import player_id_in
from accounts.sign_ins import player_group
from infra.realtime.broadcast import broadcast


@receiver(post_delete, sender=Session)
def session_ended(instance: Session, **kwargs: Any) -> None:
    if player_id := player_id_in(instance.get_decoded()):
        _recheck_sockets(player_id)


@receiver([post_save, post_delete], sender=User)
def player_changed(instance: User, created: bool = False, **kwargs: Any) -> None:
    if not created:
        _recheck_sockets(instance.pk)


def _recheck_sockets(player_id: int) -> None:
    transaction.on_commit(lambda: broadcast(player_group(player_id), {"type": "check_sign_in"}), robust=True)
