"""What tables do when a guest signs in, or a player is deleted."""

from typing import Any

from django.contrib.admin.models import LogEntry
from django.contrib.contenttypes.models import ContentType
from django.db.models.signals import pre_delete
from django.dispatch import receiver
from django.http import HttpRequest, HttpResponse
from django.urls import reverse

from accounts.destinations import with_destination
from accounts.guests import UNANSWERED, end_guest_session
from accounts.lifecycle import guest_set_aside
from accounts.models import User
from games.features.profiles.actions import adopt_guest, forget
from games.features.profiles.guests import has_something_to_keep
from infra.forms import YesOrNoInput


@receiver(guest_set_aside)
def adopt_the_guest_or_ask(
    request: HttpRequest, response: HttpResponse, guest: User, account: User, is_sign_up: bool, **kwargs: Any
) -> None:
    if is_sign_up:
        if not YesOrNoInput().value_from_datadict(request.POST, None, "not_the_guest"):
            adopt_guest(guest=guest, account=account)
            end_guest_session(request, response)
    elif has_something_to_keep(guest):
        request.session[UNANSWERED] = True
        response["Location"] = with_destination(reverse("guest_question"), response["Location"])


@receiver(pre_delete, sender=User)
def forget_the_player(instance: User, **kwargs: Any) -> None:
    forget(player=instance)
    # The admin's log keeps the name of whatever was changed there.
    LogEntry.objects.filter(content_type=ContentType.objects.get_for_model(User), object_id=str(instance.pk)).delete()
