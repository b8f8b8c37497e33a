"""Turns what actions and queries raise into pages, so that views need not."""

from pathlib import PurePosixPath

from django.contrib import messages
from django.contrib.auth.views import redirect_to_login
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import is_valid_path
from django.utils import translation
from django.utils.deprecation import MiddlewareMixin
from django.utils.encoding import escape_uri_path
from django.utils.translation import gettext as _

from accounts.players import NotSignedIn, TooManyGuests
from games.models import Match
from games.rules import Reason, Refused
from games.words.refusals import sentence_for

# Any other refusal is only news, and is shown on the page that the form belongs to.
STATUSES = {Reason.TOO_MANY: 429, Reason.NOT_SEATED: 403, Reason.FORBIDDEN: 403}


class RefusalMiddleware(MiddlewareMixin):
    # As the innermost, this makes every middleware run in the view's thread, and not hop there twice each.
    async_capable = False

    def process_exception(self, request: HttpRequest, exception: Exception) -> HttpResponse | None:
        match exception:
            case Refused():
                return _refusal(request, exception)
            case Match.DoesNotExist():
                return render(request, "site/unknown_table.html", status=404)
            case NotSignedIn():
                return to_sign_in(request)
            case TooManyGuests():
                why = _("Too many new guests have come from your address. Sign in, or try again in ten minutes.")
                return _refusal(request, Refused(Reason.TOO_MANY, why))
        return None


def to_sign_in(request: HttpRequest) -> HttpResponse:
    """Redirects to the sign-in, which leads back to this page or, for a form, to the page that it was on."""
    return redirect_to_login(
        request.get_full_path() if request.method == "GET" else request.headers.get("Referer", "/")
    )


def _refusal(request: HttpRequest, refused: Refused) -> HttpResponse:
    why = sentence_for(refused, translation)
    if status := STATUSES.get(refused.reason):
        return render(request, f"{status}.html", {"exception": why}, status=status)
    messages.error(request, why)
    return redirect(_page_of_form(request))


def _page_of_form(request: HttpRequest) -> str:
    """Finds the nearest address above the form's own that has a route: `/tables/CODE/` for `/tables/CODE/join/`."""
    above = (f"{parent.as_posix().rstrip('/')}/" for parent in PurePosixPath(request.path).parents)
    return escape_uri_path(next(filter(is_valid_path, above), "/"))
