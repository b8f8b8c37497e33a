"""Turns what actions and queries raise into pages, so that views need not."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.deprecation import MiddlewareMixin

from games.models import Match
from games.rules import Refused


class RefusalMiddleware(MiddlewareMixin):
    def process_exception(self, request: HttpRequest, exception: Exception) -> HttpResponse | None:
        match exception:
            case Match.DoesNotExist():
                return render(request, "table/unknown.html", status=404)
            case Refused():
                return render(request, "403.html", {"exception": exception.message}, status=403)
        return None
