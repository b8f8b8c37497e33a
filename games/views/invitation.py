"""The link, code and QR code that bring a friend to a table."""

from dataclasses import dataclass

import segno
from django.conf import settings
from django.http import HttpRequest
from django.http.request import split_domain_port
from django.urls import reverse
from django.utils.safestring import SafeString

from games.origins import THIS_MACHINE, site_origin
from games.queries.view import View


@dataclass
class Invitation:
    request: HttpRequest
    code: str
    view: View

    @property
    def title(self) -> str:
        """With `summary`, what a chat shows of the link."""
        host = next(seat for seat in self.view["seats"] if seat and seat["host"])
        return f"{host['name']} invites you to a game of Sevens"

    @property
    def summary(self) -> str:
        free = self.view["seats"].count(None)
        seats = (
            "The table is full, but you may watch",
            "One seat is free",
            "Two seats are free",
            "Three seats are free",
        )
        return f"{seats[free]}. It is a card game for four that takes a minute to learn, and you need no account."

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
