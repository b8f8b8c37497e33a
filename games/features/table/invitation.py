"""The link that brings a friend to a table, and what a chat shows of it."""

from dataclasses import dataclass

from django.utils import translation
from django.utils.text import capfirst
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from accounts.access import takes_guests
from games.match.public import Summary
from games.pages.invitation import Link
from games.rules import Game
from games.words.language import spelled
from games.words.names import name_of
from games.words.rules import about


@dataclass
class Invitation(Link):
    table: Summary

    @property
    def title(self) -> str:
        host = next(name_of(seat.called, translation) for seat in self.table.seats if seat.is_host)
        game = _("Sevens") if self.table.game is Game.CLASSIC else about(self.table.game, translation).name
        return _("%(name)s invites you to a game of %(game)s") % {"name": host, "game": game}

    @property
    def summary(self) -> str:
        seats = _("There is room for you.") if self.table.may_grow else _("The table is full, but you may watch.")
        if free := len(self.table.free_seats):
            seats = ngettext("%(count)s seat is free.", "%(count)s seats are free.", free)
            seats = capfirst(seats % {"count": spelled(free, translation)})
        if not takes_guests():
            return seats + " " + _("It is a card game that takes a minute to learn.")
        return seats + " " + _("It is a card game that takes a minute to learn, and you need no account.")
