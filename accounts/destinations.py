"""Where a visitor was going when they came to the forms for accounts, which is carried along as `next`."""

from allauth.account.utils import get_next_redirect_url
from django.http import HttpRequest
from django.utils.http import urlencode


def destination_of(request: HttpRequest) -> str:
    """Reads `next` from the form or the address. It is blank unless it is on this site."""
    return get_next_redirect_url(request) or ""


def with_destination(url: str, destination: str) -> str:
    return f"{url}?{urlencode({'next': destination})}" if destination not in ("", "/") else url
