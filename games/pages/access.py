"""With `SEVENS_ACCESS=invited`, keeps strangers to the sign-in and to whatever they have a link to.

A view that any stranger may see is marked with Django's `login_not_required`.
"""

from typing import Any

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.utils.deprecation import MiddlewareMixin

from accounts.access import INVITED, is_welcome
from accounts.players import player_of
from games import hooks
from games.models import Match
from games.pages.middleware import to_sign_in
from infra.signals import answers

PUBLIC = ("/accounts/", "/admin/", "/language/")
PUBLIC_FILES = ("/words/", "/manifest.webmanifest", "/favicon.ico")


class InvitationMiddleware(MiddlewareMixin):
    def process_view(
        self, request: HttpRequest, view: object, args: object, route: dict[str, Any]
    ) -> HttpResponse | None:
        if settings.SEVENS_ACCESS != "invited" or request.path.startswith(PUBLIC_FILES):
            return None
        _note_invitation(request, route.get("code", ""))
        is_public = request.path.startswith(PUBLIC) or not getattr(view, "login_required", True)
        follows_a_link = "code" in route and request.method in ("GET", "HEAD")
        return None if is_welcome(request) or is_public or follows_a_link else to_sign_in(request)


def _note_invitation(request: HttpRequest, code: str) -> None:
    """Keeps a stranger's invitation in their session for only as long as its link works."""
    earlier = request.session.get(INVITED)
    if player_of(request):
        request.session.setdefault(INVITED, True)
    elif _invites(code):
        request.session[INVITED] = code
    elif not (isinstance(earlier, str) and _invites(earlier)):
        request.session.pop(INVITED, None)


def _invites(code: str) -> bool:
    """Says whether a link lets a stranger in. That of a match that has ended shows its result, and no more."""
    if not code:
        return False
    return Match.objects.filter(code=code, ended_at=None).exists() or any(answers(hooks.is_invitation, code=code))
