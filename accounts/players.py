"""Who is behind a request or a socket.

A guest is not signed in: the session only remembers them. So to allauth a guest is a stranger, who may sign up or in
and can reach no page that needs an account.
"""

from collections.abc import Mapping
from typing import Any

from django.contrib import auth
from django.contrib.sessions.backends.base import SessionBase
from django.core.exceptions import PermissionDenied
from django.http import HttpRequest
from django.utils.translation import gettext as _

from accounts import access
from accounts.models import User
from infra.clients import address_of
from infra.rate_limits import RateLimit

GUEST = "guest_id"
NEW_GUESTS = RateLimit("guests", limit=1000, seconds=600)  # From one address, which a whole room may share.


class TooManyGuests(Exception):
    pass


class NotSignedIn(Exception):
    pass


def player_of(request: HttpRequest) -> User | None:
    if isinstance(request.user, User):
        return request.user
    return guest_of(request) if access.takes_guests() else None


def require_player(request: HttpRequest) -> User:
    player = player_of(request)
    if not player:
        raise NotSignedIn
    return player


def player_id_of(request: HttpRequest) -> int | None:
    player = player_of(request)
    return player.pk if player else None


def guest_of(request: HttpRequest) -> User | None:
    if GUEST not in request.session:
        return None
    return User.objects.filter(pk=request.session[GUEST], is_guest=True, is_active=True).first()


def player_or_new_guest(request: HttpRequest) -> User:
    return player_of(request) or _new_guest(request)


def _new_guest(request: HttpRequest) -> User:
    require_welcome(request)
    if not access.takes_guests():
        raise NotSignedIn
    if not NEW_GUESTS.allows(address_of(request)):
        raise TooManyGuests
    guest = User.objects.create_guest()
    become_guest(request, guest)
    return guest


def become_guest(request: HttpRequest, guest: User) -> None:
    request.session.cycle_key()
    request.session.pop(auth.SESSION_KEY, None)  # It may be of an account that was deleted elsewhere.
    request.session[GUEST] = guest.pk


def require_welcome(request: HttpRequest) -> None:
    """Refuses a visitor who may neither become a guest nor sign up."""
    known = player_id_in(request.session)
    if known and User.objects.filter(pk=known, is_active=False).exists():
        raise PermissionDenied(_("Whoever runs this site has locked you out."))
    if not access.is_welcome(request):
        raise PermissionDenied(_("This site is by invitation. Sign in, or ask somebody here for a link."))


def player_id_in(session: Mapping[str, Any] | SessionBase) -> int | None:
    found = session.get(auth.SESSION_KEY) or session.get(GUEST)
    return int(found) if found else None
