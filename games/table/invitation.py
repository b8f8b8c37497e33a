"""The link, code and QR code that bring a friend to a table."""

from dataclasses import dataclass

import segno
from django.conf import settings
from django.http import HttpRequest
from django.http.request import split_domain_port
from django.urls import reverse
from django.utils import translation
from django.utils.safestring import SafeString
from django.utils.text import capfirst
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from games.match.public import Summary
from games.rules import Game
from games.words.language import spelled
from games.words.names import name_of
from games.words.rules import about
from infra.origins import THIS_MACHINE, site_origin


@dataclass
class Invitation:
    request: HttpRequest
    table: Summary

    @property
    def title(self) -> str:
        """With `summary`, what a chat shows of the link."""
        host = next(name_of(seat.called, translation) for seat in self.table.seats if seat.is_host)
        game = _("Sevens") if self.table.game is Game.CLASSIC else about(self.table.game, translation).name
        return _("%(name)s invites you to a game of %(game)s") % {"name": host, "game": game}

    @property
    def summary(self) -> str:
        seats = _("There is room for you.") if self.table.may_grow else _("The table is full, but you may watch.")
        if free := len(self.table.free_seats):
            seats = ngettext("%(count)s seat is free.", "%(count)s seats are free.", free)
            seats = capfirst(seats % {"count": spelled(free, translation)})
        return seats + " " + _("It is a card game that takes a minute to learn, and you need no account.")

    @property
    def link(self) -> str:
        return site_origin(self.request) + reverse("table", args=[self.table.code])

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
