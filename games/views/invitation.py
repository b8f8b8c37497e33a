"""The link, code and QR code that bring a friend to a table."""

from dataclasses import dataclass

import segno
from django.conf import settings
from django.http import HttpRequest
from django.http.request import split_domain_port
from django.urls import reverse
from django.utils.safestring import SafeString

THIS_MACHINE = ("localhost", "127.0.0.1", "[::1]", "0.0.0.0")


@dataclass
class Invitation:
    request: HttpRequest
    code: str

    @property
    def link(self) -> str:
        return site_origin(self.request) + reverse("table", args=[self.code])

    @property
    def works_only_here(self) -> bool:
        return (
            not (settings.SEVENS_URL or settings.NETWORK_ADDRESS)
            and split_domain_port(self.request.get_host())[0] in THIS_MACHINE
        )

    @property
    def qr(self) -> SafeString:
        drawing = segno.make_qr(self.link).svg_inline(omitsize=True, border=3, light="#fff", svgclass="qr")
        return SafeString(drawing)


def site_origin(request: HttpRequest) -> str:
    domain, port = split_domain_port(request.get_host())
    # The host of a family's table is often at the machine itself, on an address that means nothing elsewhere.
    if domain in THIS_MACHINE and settings.NETWORK_ADDRESS:
        domain = settings.NETWORK_ADDRESS
    return settings.SEVENS_URL or f"{request.scheme}://{domain}{port and ':'}{port}"
