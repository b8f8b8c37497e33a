"""Taking your data away, and deleting it."""

from collections.abc import AsyncIterator, Iterator
from datetime import UTC, tzinfo

from asgiref.sync import sync_to_async
from django.contrib import auth, messages
from django.db import close_old_connections
from django.http import HttpRequest, HttpResponse, StreamingHttpResponse
from django.shortcuts import redirect, render
from django.utils.http import content_disposition_header
from django.utils.text import compress_sequence
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_safe

from accounts.forms import DeleteForm
from accounts.models import User
from accounts.players import require_player
from games.profiles import exports
from games.profiles.actions import delete_account
from games.rules import Reason, Refused, Why
from infra.origins import site_origin
from infra.rate_limits import RateLimit
from infra.zones import zone_named

DOWNLOADS = RateLimit("downloads", most=20, seconds=600)


@require_safe
@never_cache
def history_csv(request: HttpRequest) -> StreamingHttpResponse:
    pieces = exports.history_csv(_downloader(request), _zone(request), site_origin(request))
    return _download(request, pieces, "sevens-history.csv", "text/csv; charset=utf-8")


@require_safe
@never_cache
def everything(request: HttpRequest) -> StreamingHttpResponse:
    pieces = exports.everything_json(_downloader(request), _zone(request))
    return _download(request, pieces, "sevens-everything.json", "application/json")


@require_http_methods(["GET", "POST"])
@never_cache
def delete(request: HttpRequest) -> HttpResponse:
    player = require_player(request)
    form = DeleteForm(player, request.POST if request.method == "POST" else None)
    if not form.is_valid():
        return render(request, "account/delete.html", {"form": form, "player": player})
    delete_account(player=player)
    auth.logout(request)
    messages.success(
        request, _("Your matches have been deleted.") if player.is_guest else _("Your account has been deleted.")
    )
    return redirect("home")


def _downloader(request: HttpRequest) -> User:
    if not DOWNLOADS.allows((player := require_player(request)).pk):
        raise Refused(Reason.TOO_MANY, Why.MANY_DOWNLOADS, count=DOWNLOADS.most)
    return player


def _zone(request: HttpRequest) -> tzinfo:
    """UTC for an unknown one, which each time's offset then shows."""
    return zone_named(request.GET.get("zone", "")) or UTC


def _download(request: HttpRequest, pieces: Iterator[str], name: str, content_type: str) -> StreamingHttpResponse:
    async def stream() -> AsyncIterator[bytes]:
        # Under ASGI, Django would gather a plain iterator into one list before sending any of it.
        while piece := await sync_to_async(_next_piece)(encoded):
            yield piece

    # The middleware would make a separate gzip member of each piece, and not every client reads past the first.
    is_zipped = "gzip" in request.headers.get("Accept-Encoding", "")
    encoded = iter(compress_sequence(map(str.encode, pieces))) if is_zipped else map(str.encode, pieces)
    headers = {
        "Content-Disposition": content_disposition_header(True, name),
        "Content-Encoding": "gzip" if is_zipped else "identity",
    }
    return StreamingHttpResponse(stream(), content_type=content_type, headers=headers)


def _next_piece(pieces: Iterator[bytes]) -> bytes:
    try:
        return next(pieces, b"")
    finally:
        close_old_connections()  # A slow download must not keep one of the pool's few connections.
