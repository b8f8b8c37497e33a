from collections.abc import Callable

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.utils import timezone

Handler = Callable[[HttpRequest], HttpResponse]


def admin_time_zone(get_response: Handler) -> Handler:
    """Has the admin show and read times in `SEVENS_TIME_ZONE`."""

    def middleware(request: HttpRequest) -> HttpResponse:
        with timezone.override(settings.SEVENS_TIME_ZONE if request.path.startswith("/admin/") else None):
            return get_response(request)

    return middleware
