"""The session's cookie, which outlasts other tabs, other sites on the same host, and a change of its own name."""

import re
from collections.abc import Mapping
from contextlib import suppress
from typing import Any

from django.conf import settings
from django.contrib.messages.storage.cookie import CookieStorage
from django.contrib.sessions import middleware
from django.contrib.sessions.backends.base import SessionBase
from django.contrib.sessions.exceptions import SessionInterrupted
from django.contrib.sessions.models import Session
from django.db import DatabaseError
from django.http import HttpRequest, HttpResponse
from django.utils import timezone
from django.utils.cache import patch_vary_headers

from accounts import guests
from accounts.sessions import SessionStore

RENEWED_ON = "renewed_on"
# A guest who last came under another SECRET_KEY, or to version 0.1.0, holds their key under one of these.
EARLIER_NAME = re.compile(r"sevens_session_[0-9a-f]{8}|sessionid")


def session_in(cookies: Mapping[str, str]) -> SessionBase:
    return guests.session_or_guests(SessionStore(session_key_in(cookies)), cookies)


def session_key_in(cookies: Mapping[str, str]) -> str | None:
    """Picks the key from our own cookie, or else one of our sessions from a cookie that was once ours."""
    own = cookies.get(settings.SESSION_COOKIE_NAME)
    keys = {key for name, key in cookies.items() if EARLIER_NAME.fullmatch(name) and key.isalnum()}
    if len(keys) > 1:
        with suppress(DatabaseError):  # The view will meet it too, and say so.
            keys = set(Session.objects.filter(pk__in=keys).values_list("pk", flat=True))
    return own if own in keys else min(keys, default=own)


def was_signed_out(request: HttpRequest) -> bool:
    """Says whether the browser still has the key of a session that has ended."""
    return settings.SESSION_COOKIE_NAME in request.COOKIES and not request.session.keys()


class SessionMiddleware(middleware.SessionMiddleware):
    def process_request(self, request: HttpRequest) -> None:
        request.session = session_in(request.COOKIES)

    def process_response(self, request: HttpRequest, response: HttpResponse) -> HttpResponse:
        session, today = request.session, timezone.now().date().isoformat()
        # Django would delete a dead cookie, though another tab may have replaced it since this request set out.
        sent = request.COOKIES.pop(settings.SESSION_COOKIE_NAME, None)
        is_in_use = session.accessed and response.status_code < 500 and bool(session.keys())
        needs_saving = session.modified
        is_held = session.session_key in (sent, request.COOKIES.get(guests.cookie_name()))
        if is_in_use and (session.get(RENEWED_ON) != today or not is_held):
            session[RENEWED_ON] = today  # Any change gives the session and its cookie another year.
        if is_in_use and session.modified:
            guests.renew_guest_session(session, response)
        try:
            return super().process_response(request, response)
        except SessionInterrupted:
            if needs_saving:
                raise
            patch_vary_headers(response, ["Cookie"])
            return response  # The disk is full, or another tab has just ended the session. Renewing can wait.


class MessageStorage(CookieStorage):
    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.cookie_name = settings.MESSAGE_COOKIE_NAME
