"""The sign-in behind a socket, which is checked before every command."""

from collections.abc import Mapping
from dataclasses import dataclass

from django.contrib import auth
from django.http import HttpRequest
from django.utils import timezone

from accounts.cookies import session_in
from accounts.models import User
from accounts.players import player_of
from infra import prepared

STILL_GOOD = """
    SELECT 1 FROM django_session, accounts_user
    WHERE session_key = %s AND expire_date > %s AND id = %s AND password = %s AND is_active
"""


def player_group(player_id: int) -> str:
    return f"player.{player_id}"


@dataclass(frozen=True)
class SignIn:
    session_key: str
    player: User

    @classmethod
    def behind(cls, cookies: Mapping[str, str]) -> "SignIn | None":
        request = HttpRequest()
        request.session = session_in(cookies)
        request.user = auth.get_user(request)
        player, key = player_of(request), request.session.session_key
        return cls(key, player) if player and key else None

    def has_ended(self) -> bool:
        """Says whether the sign-in has ended: by signing out, by age, by a new password, or with the account."""
        return not prepared.rows(STILL_GOOD, [self.session_key, timezone.now(), self.player.pk, self.player.password])
