"""Whom a limit by address counts against."""

from contextlib import suppress
from ipaddress import IPv6Address, IPv6Network, ip_address

from django.conf import settings
from django.http import HttpRequest
from django.http.request import split_domain_port

IPV6_PREFIX = 64  # One home has all the addresses under it.


def address_of(request: HttpRequest) -> str:
    return client_address(request.headers.get("X-Forwarded-For", ""), request.META.get("REMOTE_ADDR", ""))


def client_address(forwarded: str, peer: str) -> str:
    """Gives the visitor's address, believing only what our own proxies added to the header."""
    added = forwarded.split(",")[-settings.PROXIES :] if _is_our_proxy(peer) else []
    for text in (*map(str.strip, added), peer):
        with suppress(ValueError):
            # Some proxies add the port.
            address = ip_address(split_domain_port(text)[0].strip("[]") or text)
            if isinstance(address, IPv6Address):
                return str(address.ipv4_mapped or IPv6Network((int(address), IPV6_PREFIX), strict=False)[0])
            return str(address)
    return peer


def _is_our_proxy(peer: str) -> bool:
    """Says whether the peer is a proxy. Someone on the internet is none, whatever headers they send."""
    with suppress(ValueError):
        address = ip_address(peer)
        if settings.PROXY_IS_PRIVATE and (getattr(address, "ipv4_mapped", None) or address).is_global:
            return False
    return bool(settings.PROXIES)
