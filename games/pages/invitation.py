"""A link to hand to other people, and its QR code."""

from dataclasses import dataclass
from functools import lru_cache

import segno
from django.conf import settings
from django.http import HttpRequest
from django.http.request import split_domain_port
from django.utils.safestring import SafeString

from infra.origins import THIS_MACHINE, site_origin


@dataclass
class Link:
    request: HttpRequest
    path: str

    @property
    def link(self) -> str:
        return site_origin(self.request) + self.path

    @property
    def works_only_here(self) -> bool:
        has_public_address = settings.SEVENS_URL or settings.NETWORK_ADDRESS
        domain, _ = split_domain_port(self.request.get_host())
        return not has_public_address and domain in THIS_MACHINE

    @property
    def qr(self) -> SafeString:
        return _drawing(self.link)


@lru_cache(maxsize=200)
def _drawing(link: str) -> SafeString:
    """Draws the QR code, with the standard's quiet zone. It is cached because a whole room asks for the same one."""
    return SafeString(segno.make_qr(link).svg_inline(omitsize=True, light="#fff", svgclass="qr"))
