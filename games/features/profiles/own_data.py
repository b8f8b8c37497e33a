"""Taking your data away, and deleting it."""

import zlib
from collections.abc import AsyncIterator, Callable, Iterator
from datetime import tzinfo
from functools import wraps

from asgiref.sync import sync_to_async
from django.contrib import auth, messages
from django.db import close_old_connections
from django.http import HttpRequest, HttpResponse, HttpResponseBadRequest, HttpResponseBase, StreamingHttpResponse
from django.shortcuts import redirect, render
from django.utils.http import content_disposition_header
from django.utils.translation import gettext as _
from django.utils.translation import ngettext_lazy
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_safe

from accounts.forms import PasswordForm
from accounts.models import User
from accounts.players import require_player
from games.features.profiles import exports
from games.player_data import delete_account
from games.rules import Reason, Refused
from infra.forms import PLAIN_TEXT
from infra.origins import site_origin
from infra.rate_limits import RateLimit
from infra.spreadsheets import WORKBOOK_TYPE
from infra.zones import zone_named

DOWNLOADS = RateLimit("downloads", limit=20, seconds=600)
TOO_MANY_DOWNLOADS = ngettext_lazy(
    "You can make %(count)s download in ten minutes.", "You can make %(count)s downloads in ten minutes.", "count"
)


def download_view(view: Callable[[HttpRequest, User, tzinfo], HttpResponseBase]) -> Callable[..., HttpResponseBase]:
    """Gives a view the player, and the time zone that they ask for, if they are within the limit on downloads."""

    @require_safe
    @never_cache
    @wraps(view)
    def checked(request: HttpRequest) -> HttpResponseBase:
        player, name = require_player(request), request.GET.get("zone", "").strip() or "UTC"
        zone = zone_named(name) or zone_named(request.GET.get("fallback_zone", ""))
        if not zone:
            fault = _("There is no time zone called “%(name)s”. Give one such as Europe/Madrid.") % {"name": name}
            return HttpResponseBadRequest(fault, content_type=PLAIN_TEXT)
        if not DOWNLOADS.allows(player.pk):
            raise Refused(Reason.TOO_MANY, TOO_MANY_DOWNLOADS, count=DOWNLOADS.limit)
        return view(request, player, zone)

    return checked


@download_view
def history_csv(request: HttpRequest, player: User, zone: tzinfo) -> StreamingHttpResponse:
    pieces = map(str.encode, exports.history_csv(player, zone, site_origin(request)))
    return _download(request, pieces, "sevens-history.csv", "text/csv; charset=utf-8")


@download_view
def history_workbook(request: HttpRequest, player: User, zone: tzinfo) -> StreamingHttpResponse:
    pieces = exports.history_workbook(player, zone, site_origin(request))
    return _download(request, pieces, "sevens-history.xlsx", WORKBOOK_TYPE)


@download_view
def everything(request: HttpRequest, player: User, zone: tzinfo) -> StreamingHttpResponse:
    pieces = exports.everything_json(player, zone)
    return _download(request, pieces, "sevens-everything.json", "application/json")


@require_http_methods(["GET", "POST"])
@never_cache
def delete(request: HttpRequest) -> HttpResponse:
    player = require_player(request)
    form = PasswordForm(request.POST if request.method == "POST" else None, user=player)
    if not form.is_valid():
        return render(request, "profiles/delete.html", {"form": form, "player": player})
    delete_account(player=player)
    auth.logout(request)
    messages.success(
        request, _("Your matches have been deleted.") if player.is_guest else _("Your account has been deleted.")
    )
    return redirect("home")


def _download(request: HttpRequest, pieces: Iterator[bytes], name: str, content_type: str) -> StreamingHttpResponse:
    async def stream() -> AsyncIterator[bytes]:
        # Under ASGI, Django would gather a plain iterator into one list before sending any of it.
        while piece := await sync_to_async(_next_piece)(encoded):
            yield piece

    # The middleware would make a separate gzip member of each piece, and not every client reads past the first.
    is_zipped = "gzip" in request.headers.get("Accept-Encoding", "")
    encoded = _zipped(pieces) if is_zipped else pieces
    headers = {
        "Content-Disposition": content_disposition_header(True, name),
        "Content-Encoding": "gzip" if is_zipped else "identity",
    }
    return StreamingHttpResponse(stream(), content_type=content_type, headers=headers)


def _zipped(pieces: Iterator[bytes]) -> Iterator[bytes]:
    """Compresses in half the time that Django's level takes, for a file that is a fifth larger."""
    gzip = zlib.compressobj(level=4, wbits=31)
    yield from filter(None, map(gzip.compress, pieces))
    yield gzip.flush()


def _next_piece(pieces: Iterator[bytes]) -> bytes:
    try:
        return next(pieces, b"")
    finally:
        close_old_connections()  # A slow download must not keep one of the pool's few connections.
