"""Turns what actions and queries raise into pages, so that views need not."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.deprecation import MiddlewareMixin

from accounts.players import TooManyGuests
from games.models import Match, Round
from games.rules import Reason, Refused


class RefusalMiddleware(MiddlewareMixin):
    def process_exception(self, request: HttpRequest, exception: Exception) -> HttpResponse | None:
        match exception, request.resolver_match and request.resolver_match.kwargs:
            case Match.DoesNotExist(), _:
                return render(request, "table/unknown.html", status=404)
            case Round.DoesNotExist(), _:
                return render(request, "reviews/unscored.html", status=404)
            case TooManyGuests(), _:
                why = "Too many new guests have come from your address. Sign in, or try again in ten minutes."
                return render(request, "429.html", {"exception": why}, status=429)
            case Refused(reason=Reason.TOO_MANY), _:
                return render(request, "429.html", {"exception": exception}, status=429)
            case Refused(reason=Reason.NOT_SEATED), _:
                return render(request, "403.html", {"exception": exception}, status=403)
            case Refused(), {"code": code}:
                messages.error(request, str(exception))
                return redirect("table", code)
        return None
