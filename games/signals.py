"""What tables do when a sign-in begins or ends."""

from typing import Any

from django.contrib.auth.signals import user_logged_in
from django.contrib.sessions.models import Session
from django.db import transaction
from django.db.models.signals import post_delete, post_save, pre_delete
from django.dispatch import receiver
from django.http import HttpRequest

from accounts import players
from accounts.models import User
from games.actions.players import adopt_guest, leave_everywhere
from games.broadcast import broadcast, player_group


@receiver(user_logged_in)
def keep_the_guests_matches(request: HttpRequest, user: User, **kwargs: Any) -> None:
    if guest := players.guest_of(request):
        adopt_guest(guest=guest, account=user)
        del request.session[players.GUEST]


@receiver(pre_delete, sender=User)
def free_the_players_seats(instance: User, **kwargs: Any) -> None:
    leave_everywhere(player=instance)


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
