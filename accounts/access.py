"""Who may come in, as `SEVENS_ACCESS` says."""

from django.conf import settings
from django.http import HttpRequest

INVITED = "invited"  # In a session: the code of the link that a stranger came by, or True for a player.


def takes_guests() -> bool:
    return bool(settings.SEVENS_ACCESS != "accounts")


def is_welcome(request: HttpRequest) -> bool:
    return settings.SEVENS_ACCESS != "invited" or INVITED in request.session
