"""A page is in its player's language, or else the one last chosen in this browser, or else the browser's own."""

from contextlib import suppress

from django.conf import settings
from django.db import DatabaseError
from django.http import HttpRequest
from django.utils import translation
from django.utils.deprecation import MiddlewareMixin

from accounts.models import User
from accounts.players import player_of


def language_of(player: User | None) -> str:
    """Their choice, unless it is no longer offered. Otherwise, the language in use."""
    return player.language if player and player.language in dict(settings.LANGUAGES) else translation.get_language()


class LanguageMiddleware(MiddlewareMixin):
    """Comes after Django's, which has gone by the cookie and the browser."""

    def process_request(self, request: HttpRequest) -> None:
        if request.path.startswith("/admin/"):  # Our own part of it is only in English.
            translation.activate(settings.LANGUAGE_CODE)
        elif not request.path.startswith("/words/"):  # Everyone shares those.
            with suppress(DatabaseError):  # The view will meet it too, and say so.
                translation.activate(language_of(player_of(request)))
