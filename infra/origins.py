"""The address at which other people reach this site."""

from django import template
from django.conf import settings
from django.http import HttpRequest
from django.http.request import split_domain_port
from django.template.context import RequestContext

THIS_MACHINE = ("localhost", "127.0.0.1", "[::1]", "0.0.0.0", "[::]")

register = template.Library()


def site_origin(request: HttpRequest) -> str:
    domain, port = split_domain_port(request.get_host())
    # The host of a family's table is often at the machine itself, on an address that means nothing elsewhere.
    if domain in THIS_MACHINE and settings.NETWORK_ADDRESS:
        domain = settings.NETWORK_ADDRESS
    return settings.SEVENS_URL or f"{request.scheme}://{domain}{port and ':'}{port}"


@register.simple_tag(takes_context=True)
def absolute(context: RequestContext, path: str) -> str:
    return site_origin(context.request) + path
