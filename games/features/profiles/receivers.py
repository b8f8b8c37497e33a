from typing import Any

from django.dispatch import receiver
from django.http import HttpRequest, HttpResponse
from django.urls import reverse

from accounts.destinations import with_destination
from accounts.guests import UNANSWERED, end_guest_session
from accounts.hooks import guest_set_aside
from accounts.models import User
from games.player_data import adopt_guest, has_data
from infra.forms import YesOrNoInput


@receiver(guest_set_aside)
def adopt_the_guest_or_ask(
    request: HttpRequest, response: HttpResponse, guest: User, account: User, is_sign_up: bool, **kwargs: Any
) -> None:
    if is_sign_up:
        if not YesOrNoInput().value_from_datadict(request.POST, None, "not_the_guest"):
            adopt_guest(guest=guest, account=account)
            end_guest_session(request, response)
    elif has_data(guest):
        request.session[UNANSWERED] = True
        response["Location"] = with_destination(reverse("guest_question"), response["Location"])
