"""Cookies that outlast other tabs, and other sites on the same host.

A browser shares cookies among a host's ports, where any Django site may replace or delete `sessionid`. Programs rely on
that name, so the session's key goes in it, and again in a cookie that only this site uses.
"""

from collections.abc import Mapping
from contextlib import suppress
from typing import Any

from django.conf import settings
from django.contrib.messages.storage.cookie import CookieStorage
from django.contrib.sessions import middleware
from django.contrib.sessions.backends.db import SessionStore
from django.contrib.sessions.exceptions import SessionInterrupted
from django.db import DatabaseError
from django.http import HttpRequest, HttpResponse
from django.utils import timezone
from django.utils.cache import patch_vary_headers
from django.utils.crypto import salted_hmac

RENEWED_ON = "renewed_on"


def own_name(purpose: str) -> str:
    """No other site has it, not even another of Sevens."""
    return f"sevens_{purpose}_{salted_hmac('cookies', 'name').hexdigest()[:8]}"


def session_key_in(cookies: Mapping[str, str]) -> str | None:
    shared, own = cookies.get(settings.SESSION_COOKIE_NAME), cookies.get(own_name("session"))
    if shared and own and shared != own:
        with suppress(DatabaseError):  # The view will meet it too, and say so.
            if SessionStore().exists(shared):
                return shared
    return own or shared


def was_signed_out(request: HttpRequest) -> bool:
    """The browser still has the key of a session that has ended."""
    return own_name("session") in request.COOKIES and not request.session.keys()


class SessionMiddleware(middleware.SessionMiddleware):
    def process_request(self, request: HttpRequest) -> None:
        request.session = SessionStore(session_key_in(request.COOKIES))

    def process_response(self, request: HttpRequest, response: HttpResponse) -> HttpResponse:
        session, shared, own = request.session, settings.SESSION_COOKIE_NAME, own_name("session")
        # Django would delete a dead cookie, though another tab may have replaced it since this request set out.
        sent = request.COOKIES.pop(shared, None)
        is_in_use = session.accessed and response.status_code < 500 and bool(session.keys())
        needs_saving = session.modified
        if is_in_use and session.get(RENEWED_ON) != (today := timezone.now().date().isoformat()):
            session[RENEWED_ON] = today  # Any change gives the session and its cookie another year.
        try:
            response = super().process_response(request, response)
        except SessionInterrupted:
            if needs_saving:
                raise
            patch_vary_headers(response, ["Cookie"])
            return response  # The disk is full, or another tab has just ended the session. Renewing can wait.
        key = session.session_key
        if is_in_use and key and (session.modified or request.COOKIES.get(own) != key):
            age, secure = session.get_expiry_age(), settings.SESSION_COOKIE_SECURE
            response.set_cookie(own, key, age, secure=secure, httponly=True, samesite="Lax")
        if sent and sent != key == request.COOKIES.get(own):
            response.cookies.pop(shared, None)  # It is another site's now.
        return response


class MessageStorage(CookieStorage):
    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.cookie_name = own_name("messages")
