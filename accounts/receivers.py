"""Has a player's sockets check their sign-in whenever it may have ended, and gives a new account its language."""

from typing import Any

from allauth.account.signals import user_signed_up
from django.conf import settings
from django.contrib.sessions.models import Session
from django.db import transaction
from django.db.models.signals import post_delete, post_save
from django.dispatch import receiver
from django.http import HttpRequest

from accounts.models import User
from accounts.players import player_id_in
from accounts.sessions import SessionStore
from accounts.sign_ins import player_group
from infra.realtime.broadcast import broadcast


@receiver(post_delete, sender=Session)
def session_ended(instance: Session, **kwargs: Any) -> None:
    if player_id := player_id_in(SessionStore().decode(instance.session_data)):
        _recheck_sockets(player_id)


@receiver([post_save, post_delete], sender=User)
def player_changed(instance: User, created: bool = False, **kwargs: Any) -> None:
    if not created:
        _recheck_sockets(instance.pk)


@receiver(user_signed_up)
def keep_the_language(request: HttpRequest, user: User, **kwargs: Any) -> None:
    chosen = request.COOKIES.get(settings.LANGUAGE_COOKIE_NAME)
    if chosen in dict(settings.LANGUAGES):
        User.objects.filter(pk=user.pk).update(language=chosen)


def _recheck_sockets(player_id: int) -> None:
    transaction.on_commit(lambda: broadcast(player_group(player_id), {"type": "check_sign_in"}), robust=True)
