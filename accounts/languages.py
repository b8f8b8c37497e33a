"""A page is in its player's language, or else the one last chosen in this browser, or else the browser's own."""

from collections.abc import Callable
from contextlib import suppress
from typing import Any, TypeVar

from django.conf import settings
from django.db import DatabaseError
from django.http import HttpRequest, HttpResponse, HttpResponseBase
from django.utils import translation
from django.utils.deprecation import MiddlewareMixin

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
    """Their choice, unless it is no longer offered. Otherwise, the language in use."""
    return player.language if player and player.language in dict(settings.LANGUAGES) else in_use()


def remember(language: str, response: HttpResponse) -> None:
    age, secure = settings.SESSION_COOKIE_AGE, settings.SESSION_COOKIE_SECURE
    response.set_cookie(settings.LANGUAGE_COOKIE_NAME, language, age, secure=secure, httponly=True, samesite="Lax")


class LanguageMiddleware(MiddlewareMixin):
    """Comes after Django's, which has gone by the cookie and the browser."""

    def process_view(self, request: HttpRequest, view: object, *arguments: Any) -> None:
        if _is_admin(request):  # Our own part of it is only in English.
            translation.activate(settings.LANGUAGE_CODE)
        elif view not in _for_everyone:
            with suppress(DatabaseError):  # The view will meet it too, and say so.
                translation.activate(language_of(player_of(request)))

    def process_response(self, request: HttpRequest, response: HttpResponse) -> HttpResponse:
        is_news = in_use() != request.LANGUAGE_CODE and not _is_admin(request)
        if is_news and settings.LANGUAGE_COOKIE_NAME not in response.cookies:
            remember(in_use(), response)
        return response


def _is_admin(request: HttpRequest) -> bool:
    return request.path.startswith("/admin/")
