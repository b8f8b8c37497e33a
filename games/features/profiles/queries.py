"""Filters for a player's history."""

from typing import Any

from django.db.models import Exists, OuterRef, Q, QuerySet
from django.utils import translation

from accounts import names
from games.bots import BOT_NAMES
from games.match.formats import CASUAL, formats_where
from games.match.terms import Presence
from games.models import SeatRow
from games.words.cast import cast_names
from games.words.language import ENGLISH
from games.words.names import Called, name_of


def of_kind(seats: QuerySet[SeatRow], kind: str) -> QuerySet[SeatRow]:
    return seats.filter(match__format__in=formats_where(lambda it: it.kind == kind))


def against(seats: QuerySet[SeatRow], opponent: str) -> QuerySet[SeatRow]:
    """Keeps the seats where any part of an opponent's name, as the history shows it, is that."""
    key = names.key_of(opponent)

    def fits(code: Any, name: str = "", position: int = 0) -> bool:
        return key in names.key_of(name_of(Called(code=code, name=name, number=position + 1), translation))

    met = SeatRow.objects.filter(match__in=of_kind(seats, CASUAL.kind).values("match")).exclude(guest_name="")
    guests = met.order_by().values_list("guest_name", flat=True).distinct()
    positions = range(len(BOT_NAMES))

    def guests_called(named: str, numbered: str) -> Q:
        nameless = Q(
            player__is_guest=True, guest_name="", position__in=[at for at in positions if fits(numbered, "", at)]
        )
        return nameless | Q(guest_name__in=[name for name in guests if fits(named, name)])

    # A bot is also found by the English name that downloads give it.
    bots = [at for at in positions if fits("bot", position=at) or fits("name", BOT_NAMES[at])]
    cast = [name for name, english in cast_names(ENGLISH).items() if fits("cast", name) or fits("name", english)]
    is_them = (
        Q(player__is_guest=False, player__name_key__contains=key)
        | Q(presence=Presence.BOT, character="", position__in=bots)
        | Q(character__in=cast)
        | Q(guests_called("named_guest", "numbered_guest"), is_program=False)
        | Q(guests_called("named_program", "numbered_program"), is_program=True)
    )
    if fits("deleted"):
        is_them |= Q(player=None) & ~Q(presence=Presence.BOT)
    return seats.filter(Exists(SeatRow.objects.filter(is_them, match=OuterRef("match")).exclude(pk=OuterRef("pk"))))
