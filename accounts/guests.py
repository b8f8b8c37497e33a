"""Keeps a browser's guest whole while an account is signed in there.

Signing in starts a new session and leaves the guest's own as it was, with its key in a second cookie. However the
account's session ends, the browser goes back to the guest's.
"""

import re
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress

from django.conf import settings
from django.contrib import auth
from django.contrib.sessions.backends.base import SessionBase
from django.contrib.sessions.models import Session
from django.db import DatabaseError
from django.http import HttpRequest, HttpResponse

from accounts.models import User
from accounts.players import GUEST
from accounts.sessions import SessionStore

GUEST_SESSION = "guest_session"  # In an account's session: the key of the guest's.
UNANSWERED = "guest_unanswered"  # In an account's session, until they have said whether the guest is them.
ANY_COOKIE_NAME = re.compile(r"sevens_session_[0-9a-f]{8}_guest")  # The digits change with SECRET_KEY.


@contextmanager
def setting_guest_aside(request: HttpRequest) -> Iterator[None]:
    """Makes a sign-in within it use a new session, because Django would delete the guest's."""
    guest_key = request.session.session_key if GUEST in request.session else None
    if guest_key:
        inherited = {name: value for name, value in request.session.items() if name != GUEST}
        request.session = SessionStore()
        request.session.update(inherited)
    yield
    if guest_key:
        request.session[GUEST_SESSION] = guest_key


def set_aside_guest(request: HttpRequest) -> User | None:
    """Finds the guest who was playing in this browser when its account signed in, unless they are locked out."""
    key = request.session.get(GUEST_SESSION)
    if not key:
        return None
    guest_id = SessionStore(key).get(GUEST, 0)
    return User.objects.filter(pk=guest_id, is_guest=True, is_active=True).first()


def end_guest_session(request: HttpRequest, response: HttpResponse) -> None:
    """Forgets the set-aside guest, once they have become the account."""
    SessionStore().delete(request.session.pop(GUEST_SESSION))
    response.delete_cookie(cookie_name(), samesite="Lax")


def session_or_guests(session: SessionBase, cookies: Mapping[str, str]) -> SessionBase:
    """Gives the session of the browser's set-aside guest in place of one that has no player."""
    keys = [key for name, key in cookies.items() if ANY_COOKIE_NAME.fullmatch(name) and key.isalnum()]
    with suppress(DatabaseError):  # The view will meet it too, and say so.
        if keys and not _has_player(session):
            return next((each for each in map(SessionStore, keys) if GUEST in each), session)
    return session


def renew_guest_session(session: SessionBase, response: HttpResponse) -> None:
    """Makes a set-aside guest's session and cookie last as long as the account's."""
    if key := session.get(GUEST_SESSION):
        with suppress(DatabaseError):  # It has most of a year left, so it can wait for another day.
            Session.objects.filter(pk=key).update(expire_date=session.get_expiry_date())
        age, secure = settings.SESSION_COOKIE_AGE, settings.SESSION_COOKIE_SECURE
        response.set_cookie(cookie_name(), key, age, secure=secure, httponly=True, samesite="Lax")


def cookie_name() -> str:
    return f"{settings.SESSION_COOKIE_NAME}_guest"


def _has_player(session: SessionBase) -> bool:
    request = HttpRequest()
    request.session = session
    return auth.get_user(request).is_authenticated or GUEST in session
