"""With `SEVENS_ACCESS=invited`, keeps strangers to the sign-in and to whatever they have a link to."""

from typing import Any

from django.contrib.auth.views import redirect_to_login
from django.http import HttpRequest, HttpResponse
from django.utils.deprecation import MiddlewareMixin

from accounts.access import INVITED, is_welcome
from accounts.players import player_of
from games.models import Club, Match, Member, Night

# Not the lobby or a profile, which would hand out links to tables.
PUBLIC = ("/accounts/", "/admin/", "/how-to-play/", "/privacy/", "/language/", "/translations/")
PUBLIC_FILES = ("/words/", "/manifest.webmanifest", "/favicon.ico")


class InvitationMiddleware(MiddlewareMixin):
    def process_view(
        self, request: HttpRequest, view: object, args: object, route: dict[str, Any]
    ) -> HttpResponse | None:
        if is_welcome(request):
            return None
        if player_of(request) or _invites(route.get("code", "")):
            request.session[INVITED] = True
        elif not (request.path.startswith(PUBLIC + PUBLIC_FILES) or ("code" in route and _only_looks(request))):
            return redirect_to_login(request.get_full_path() if request.method == "GET" else "/")
        return None


def _only_looks(request: HttpRequest) -> bool:
    """Asking to be dealt in would lead on to a rematch, which is an invitation."""
    return request.method in ("GET", "HEAD") and "deal-me-in" not in request.GET


def _invites(code: str) -> bool:
    """The link to a match that has ended shows that match, and no more."""
    kinds = Match.objects.filter(ended_at=None), Club.objects, Night.objects
    return bool(code) and (
        any(it.filter(code=code).exists() for it in kinds) or Member.with_fresh_keys().filter(key=code).exists()
    )
