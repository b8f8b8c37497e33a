"""With `SEVENS_ACCESS=invited`, keeps strangers to the sign-in and to whatever they have a link to."""

from datetime import timedelta
from typing import Any

from django.conf import settings
from django.contrib.auth.views import redirect_to_login
from django.db.models import Q
from django.http import HttpRequest, HttpResponse
from django.utils import timezone
from django.utils.deprecation import MiddlewareMixin

from accounts.access import INVITED, is_welcome
from accounts.players import player_of
from games.models import Club, Match, Member, Night

# Not the lobby or a profile, which would hand out links to tables.
PUBLIC = ("/accounts/", "/admin/", "/how-to-play/", "/privacy/", "/language/", "/translations/")
PUBLIC_FILES = ("/words/", "/manifest.webmanifest", "/favicon.ico", "/notice.json")
TIME_TO_REACH_A_REMATCH = timedelta(hours=1)


class InvitationMiddleware(MiddlewareMixin):
    def process_view(
        self, request: HttpRequest, view: object, args: object, route: dict[str, Any]
    ) -> HttpResponse | None:
        if settings.SEVENS_ACCESS != "invited" or request.path.startswith(PUBLIC_FILES):
            return None
        _note_invitation(request, route.get("code", ""))
        if is_welcome(request) or request.path.startswith(PUBLIC) or ("code" in route and _only_looks(request)):
            return None
        # A form's own address may be no page.
        back = request.get_full_path() if request.method == "GET" else request.headers.get("Referer", "/")
        return redirect_to_login(back)


def _note_invitation(request: HttpRequest, code: str) -> None:
    """Keeps a stranger's invitation in their session for only as long as its link works."""
    earlier = request.session.get(INVITED)
    if player_of(request):
        request.session.setdefault(INVITED, True)
    elif _invites(code):
        request.session[INVITED] = code
    elif not (isinstance(earlier, str) and (_invites(earlier) or _awaits_newcomer(earlier))):
        request.session.pop(INVITED, None)


def _only_looks(request: HttpRequest) -> bool:
    """Asking to be dealt in would lead on to a rematch, which is an invitation."""
    return request.method in ("GET", "HEAD") and "deal-me-in" not in request.GET


def _invites(code: str) -> bool:
    """The link to a match or a night that has ended shows its results, and no more."""
    kinds = Match.objects.filter(ended_at=None), Club.objects, Night.objects.filter(Night.is_open())
    return bool(code) and (
        any(it.filter(code=code).exists() for it in kinds) or Member.with_fresh_keys().filter(key=code).exists()
    )


def _awaits_newcomer(code: str) -> bool:
    """Says whether a spectator asked to be dealt in at this match, and it has only just ended."""
    lately = Q(ended_at__gt=timezone.now() - TIME_TO_REACH_A_REMATCH)
    return Match.objects.filter(lately, code=code, has_newcomer=True).exists()
