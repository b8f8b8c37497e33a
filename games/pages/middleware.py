"""Turns what actions and queries raise into pages, so that views need not."""

from django.contrib import messages
from django.contrib.auth.views import redirect_to_login
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils import translation
from django.utils.deprecation import MiddlewareMixin
from django.utils.translation import gettext as _

from accounts.access import LockedOut, NotInvited
from accounts.players import NotSignedIn, TooManyGuests
from games.models import Match, RoundRow
from games.rules import Reason, Refused
from games.words.refusals import sentence_for

STATUSES = {Reason.TOO_MANY: 429, Reason.NOT_SEATED: 403}


class RefusalMiddleware(MiddlewareMixin):
    # As the innermost, this makes every middleware run in the view's thread, and not hop there twice each.
    async_capable = False

    def process_exception(self, request: HttpRequest, exception: Exception) -> HttpResponse | None:
        match exception, request.resolver_match and request.resolver_match.kwargs:
            case Match.DoesNotExist(), _:
                return render(request, "table/unknown.html", status=404)
            case RoundRow.DoesNotExist(), _:
                return render(request, "reviews/unscored.html", status=404)
            case NotSignedIn(), _:
                # A form's own address may be no page.
                back = request.get_full_path() if request.method == "GET" else request.headers.get("Referer", "/")
                return redirect_to_login(back)
            case NotInvited(), _:
                why = _("This site is by invitation. Sign in, or ask somebody here for the link to a table or a club.")
                return render(request, "403.html", {"exception": why}, status=403)
            case LockedOut(), _:
                return render(
                    request, "403.html", {"exception": _("Whoever runs this site has locked you out.")}, status=403
                )
            case TooManyGuests(), _:
                why = _("Too many new guests have come from your address. Sign in, or try again in ten minutes.")
                return render(request, "429.html", {"exception": why}, status=429)
            case Refused(reason=reason) as refused, _ if status := STATUSES.get(reason):
                why = sentence_for(refused, translation)
                return render(request, f"{status}.html", {"exception": why}, status=status)
            case Refused() as refused, {"code": code}:
                messages.error(request, sentence_for(refused, translation))
                return redirect("table", code)
        return None
