"""What tables do when a guest signs in, or a player is deleted."""

from typing import Any

from django.contrib.admin.models import LogEntry
from django.contrib.auth.signals import user_logged_in
from django.contrib.contenttypes.models import ContentType
from django.db.models.signals import pre_delete
from django.dispatch import receiver
from django.http import HttpRequest

from accounts import players
from accounts.models import User
from games.profiles.actions import adopt_guest, forget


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
