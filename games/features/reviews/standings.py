"""What the replay says of each seat as the round goes on. The browser knows no rule, so it is given the words."""

from collections.abc import Sequence
from typing import NamedTuple

from django.utils import translation
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from games.rules import Passing, Round, Values
from games.words.language import listed, ordinal


class SeatStatus(NamedTuple):
    passes: str  # Those left, or what they have cost.
    fate: str  # Once the seat has no more to play.


def standings(now: Round) -> list[SeatStatus]:
    return [SeatStatus(_passes(now, seat), _fate(now, seat)) for seat in now.rules.seats]


def ending(play: Round, names: Sequence[str], you: int | None) -> str:
    winners = [names[seat] for seat in play.winners]
    if play.rules.passing is Passing.DISCARD:
        return _("The end. Fewest points: %(names)s.") % {"names": listed(winners, translation)}
    is_you = you in play.winners
    if not play.tally.went_out:
        said = _("The end: You were the last one in.") if is_you else _("The end: %(name)s was the last one in.")
    elif play.rules.values is Values.PLACES:
        said = _("The end: You went out first.") if is_you else _("The end: %(name)s went out first.")
    else:
        said = _("The end: You went out.") if is_you else _("The end: %(name)s went out.")
    return said % {"name": winners[0]}


def _passes(now: Round, seat: int) -> str:
    if left := now.passes_left:
        said = ngettext("%(count)s pass left", "%(count)s passes left", left[seat])
        return said % {"count": left[seat]} if now.counts[seat] else ""
    paid = now.for_passes[seat]
    if not paid:
        return ""
    said = _("Token +%(points)s") if now.rules.passing is Passing.TOKEN else _("Passes +%(points)s")
    return said % {"points": paid}


def _fate(now: Round, seat: int) -> str:
    if now.counts[seat]:
        return ""
    if now.rules.passing is Passing.DISCARD:
        return f"+{now.penalties[seat]}" if now.is_over else ""
    is_knocked_out = seat in now.tally.knocked_out
    if now.rules.values is not Values.PLACES:
        return _("Knocked out") if is_knocked_out else _("Went out")
    said = _("%(place)s place, knocked out") if is_knocked_out else _("%(place)s place")
    return said % {"place": ordinal(now.places[seat] or 0, translation)}
