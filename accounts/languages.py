"""A page is in its player's language, or else the one chosen in this browser while signed out, or else the browser's.

A second cookie repeats the player's language, for pages that do not or cannot look the player up.
"""

from collections.abc import Callable
from contextlib import suppress
from typing import TypeVar

from django.conf import settings
from django.db import DatabaseError
from django.http import HttpRequest, HttpResponse, HttpResponseBase
from django.urls import is_valid_path
from django.utils import translation

from accounts.models import User
from accounts.players import player_of

View = TypeVar("View", bound=Callable[..., HttpResponseBase])

_for_everyone: set[object] = set()


def for_everyone(view: View) -> View:
    """Marks a view that never looks up who is asking. It goes by the cookie, which every other page keeps current."""
    _for_everyone.add(view)
    return view


def in_use() -> str:
    return translation.get_language() or settings.LANGUAGE_CODE


def language_of(player: User | None) -> str:
    """Gives the player's choice, unless it is no longer offered, and otherwise the language in use."""
    return _if_offered(player.language if player else "") or in_use()


def remember(cookie: str, language: str, response: HttpResponse) -> None:
    age, secure = settings.SESSION_COOKIE_AGE, settings.SESSION_COOKIE_SECURE
    response.set_cookie(cookie, language, age if language else 0, secure=secure, httponly=True, samesite="Lax")


class LanguageMiddleware:
    """Puts the player's own language before the browser's. It acts before any view, so error pages follow it too."""

    def __init__(self, get_response: Callable[[HttpRequest], HttpResponse]) -> None:
        self.get_response = get_response

    def __call__(self, request: HttpRequest) -> HttpResponse:
        if request.path.startswith("/admin/"):  # Our own part of it is only in English.
            translation.activate(settings.LANGUAGE_CODE)
            return self.get_response(request)
        cookie = settings.PLAYER_LANGUAGE_COOKIE_NAME
        language = remembered = _if_offered(request.COOKIES.get(cookie, ""))
        if not _is_for_everyone(request):
            with suppress(DatabaseError):  # The view will meet it too, and say so.
                player = player_of(request)
                language = _if_offered(player.language if player else "")
        request.LANGUAGE_CODE = language or in_use()  # Django keys cached pages by this.
        translation.activate(request.LANGUAGE_CODE)
        response = self.get_response(request)
        if language != remembered and cookie not in response.cookies:
            remember(cookie, language, response)
        return response


def _if_offered(language: str) -> str:
    return language if language in dict(settings.LANGUAGES) else ""


def _is_for_everyone(request: HttpRequest) -> bool:
    route = is_valid_path(request.path_info)
    return route is not False and route.func in _for_everyone
