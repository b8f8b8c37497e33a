"""A player's past: rating over time, and history."""

from datetime import datetime
from typing import Any

from django.db.models import Exists, OuterRef, Q, QuerySet
from django.utils import translation

from accounts import names
from accounts.models import User
from games.bots import BOT_NAMES
from games.match.formats import formats_where
from games.match.terms import Kind, Presence
from games.models import Rating, RatingChange, SeatRow
from games.words.names import Called, name_of

CHART_POINTS = 50


def past_seats(player: User, viewer: User | None) -> QuerySet[SeatRow]:
    """Latest first. Others see only what was listed, which ranked matches are."""
    seats = player.seats.filter(ended_at__isnull=False, match__format__in=formats_where(lambda it: it.in_statistics))
    seats = seats.filter(Q(rounds__gt=0) | Q(place__isnull=False))  # One left in its first round has no story.
    return (seats if viewer == player else seats.filter(match__listed=True)).order_by("-ended_at", "-pk")


def counted(seats: QuerySet[SeatRow]) -> QuerySet[SeatRow]:
    """Keeps the seats that statistics count: forfeits, and first tries that the player finished with no help."""
    placed = seats.filter(place__isnull=False).exclude(presence=Presence.LEFT, bot_moved_last=True)
    return placed.filter(match__assisted=False, match__is_repeat=False)


def rating_history(rating: Rating) -> list[tuple[datetime, int]]:
    """Evenly sampled, ending with the latest."""
    numbers = range(rating.matches, 0, -(rating.matches // CHART_POINTS + 1))
    changes = RatingChange.objects.filter(seat__player=rating.player_id, number__in=numbers).order_by("number")
    return [(made_at, round(mu)) for made_at, mu in changes.values_list("made_at", "mu_after")]


def of_kind(seats: QuerySet[SeatRow], kind: str) -> QuerySet[SeatRow]:
    return seats.filter(match__format__in=formats_where(lambda it: it.kind == kind))


def against(seats: QuerySet[SeatRow], opponent: str) -> QuerySet[SeatRow]:
    """Where any part of an opponent's name, as the history shows it, is that."""
    key = names.key_of(opponent)

    def fits(code: Any, name: str = "", position: int = 0) -> bool:
        return key in names.key_of(name_of(Called(code=code, name=name, number=position + 1), translation))

    met = SeatRow.objects.filter(match__in=of_kind(seats, Kind.CASUAL).values("match")).exclude(guest_name="")
    guests = met.order_by().values_list("guest_name", flat=True).distinct()
    positions = range(len(BOT_NAMES))

    def guests_called(named: str, numbered: str) -> Q:
        nameless = Q(
            player__is_guest=True, guest_name="", position__in=[at for at in positions if fits(numbered, "", at)]
        )
        return nameless | Q(guest_name__in=[name for name in guests if fits(named, name)])

    # A bot is also found by the English name that downloads give it.
    bots = [at for at in positions if fits("bot", position=at) or fits("name", BOT_NAMES[at])]
    is_them = (
        Q(player__is_guest=False, player__name_key__contains=key)
        | Q(presence=Presence.BOT, position__in=bots)
        | Q(guests_called("named_guest", "numbered_guest"), is_program=False)
        | Q(guests_called("named_program", "numbered_program"), is_program=True)
    )
    if fits("deleted"):
        is_them |= Q(player=None) & ~Q(presence=Presence.BOT)
    return seats.filter(Exists(SeatRow.objects.filter(is_them, match=OuterRef("match")).exclude(pk=OuterRef("pk"))))
