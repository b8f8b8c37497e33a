"""The sign-in behind a socket, which is checked before every command."""

from dataclasses import dataclass

from django.contrib import auth
from django.contrib.sessions.backends.db import SessionStore
from django.db import connection
from django.http import HttpRequest
from django.utils import timezone

from accounts import prepared
from accounts.models import User
from accounts.players import player_of

STILL_GOOD = """
    SELECT 1 FROM django_session, accounts_user
    WHERE session_key = %s AND expire_date > %s AND id = %s AND password = %s AND is_active
"""


@dataclass(frozen=True)
class SignIn:
    session_key: str
    player: User

    @classmethod
    def behind(cls, session_key: str) -> "SignIn | None":
        request = HttpRequest()
        request.session = SessionStore(session_key)
        request.user = auth.get_user(request)
        return cls(session_key, player) if (player := player_of(request)) else None

    def has_ended(self) -> bool:
        """By signing out, by age, by a new password, or with the account."""
        now = connection.ops.adapt_datetimefield_value(timezone.now())
        return not prepared.rows(STILL_GOOD, [self.session_key, now, self.player.pk, self.player.password])
