"""What the request that opens a socket says of its visitor."""

from collections.abc import Iterable, Mapping
from typing import Any
from urllib.parse import urlsplit

from django.conf import settings
from django.http.cookie import parse_cookie
from django.http.request import HttpRequest, split_domain_port, validate_host
from django.utils.translation import get_language_from_request

from infra.clients import client_address


def is_same_site(headers: Iterable[tuple[bytes, bytes]]) -> bool:
    """Browsers send cookies with any site's socket, so the page that opens one has to be ours."""
    found = {name: value.decode("latin-1").lower() for name, value in headers}
    origin, host = found.get(b"origin", ""), found.get(b"host", "")
    if origin in settings.CSRF_TRUSTED_ORIGINS:
        return True
    # Channels' own validator would also let in a page on another port of this host.
    if origin != f"http://{host}" and origin != f"https://{host}":
        return False
    domain, _ = split_domain_port(host)
    return domain != urlsplit(settings.SEVENS_URL).hostname and validate_host(domain, settings.ALLOWED_HOSTS)


def address_in(scope: Mapping[str, Any]) -> str:
    forwarded = b",".join(value for name, value in scope["headers"] if name == b"x-forwarded-for")
    return client_address(forwarded.decode("latin-1"), scope["client"][0])


def language_in(scope: Mapping[str, Any]) -> str:
    request = HttpRequest()
    request.COOKIES = parse_cookie(dict(scope["headers"]).get(b"cookie", b"").decode("latin-1"))
    request.META["HTTP_ACCEPT_LANGUAGE"] = dict(scope["headers"]).get(b"accept-language", b"").decode("latin-1")
    if players := request.COOKIES.get(settings.PLAYER_LANGUAGE_COOKIE_NAME):
        request.COOKIES[settings.LANGUAGE_COOKIE_NAME] = players
    return get_language_from_request(request)
