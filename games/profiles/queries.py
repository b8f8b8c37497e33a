"""A player's past: statistics, rating over time, and history."""

from datetime import datetime
from typing import Any

from django.db.models import Count, Exists, F, OuterRef, Q, QuerySet, Sum
from django.utils import translation

from accounts import names
from accounts.models import User
from games.bots import BOT_NAMES
from games.match.formats import FORMATS, formats_where
from games.match.terms import Kind, Presence
from games.models import Rating, RatingChange, SeatRow
from games.rules import CLASSIC
from games.words.names import Called, name_of

CHART_POINTS = 50


def past_seats(player: User, viewer: User | None) -> QuerySet[SeatRow]:
    """Latest first. Others see only what was listed, which ranked matches are."""
    seats = player.seats.filter(ended_at__isnull=False, match__format__in=formats_where(lambda it: it.in_statistics))
    seats = seats.filter(Q(rounds__gt=0) | Q(place__isnull=False))  # One left in its first round has no story.
    return (seats if viewer == player else seats.filter(match__listed=True)).order_by("-ended_at", "-pk")


def statistics(seats: QuerySet[SeatRow]) -> list[dict[str, Any]]:
    """By kind of match. A forfeit counts as its place; nothing that a bot did after the player left does."""
    placed = seats.filter(place__isnull=False).exclude(presence=Presence.LEFT)
    groups = placed.order_by().values("match__format", "place")
    own_points, own_rounds = Sum(F("total") - F("bots_points")), Sum(F("rounds") - F("bots_rounds"))
    counted = list(groups.annotate(n=Count("pk"), points=own_points, played=own_rounds, won=Sum("rounds_won")))
    rows = []
    for kind in reversed(Kind):
        own = [group for group in counted if FORMATS[group["match__format"]].kind is kind]
        points, rounds, won = (sum(group[field] for group in own) for field in ("points", "played", "won"))
        if own:
            last = max(CLASSIC.players, *(group["place"] or 0 for group in own))
            places = [sum(group["n"] for group in own if group["place"] == place) for place in range(1, last + 1)]
            row = {"kind": kind, "matches": sum(places), "places": places, "rounds": rounds, "rounds_won": won}
            rows.append(row | {"penalty": points / rounds if rounds else None})
    return rows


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
    numbered = [at for at in positions if fits("numbered_guest", position=at)]
    is_them = (
        Q(player__is_guest=False, player__name_key__contains=key)
        | Q(presence=Presence.BOT, position__in=[at for at in positions if fits("name", BOT_NAMES[at])])
        | Q(guest_name__in=[name for name in guests if fits("named_guest", name)])
        | Q(player__is_guest=True, guest_name="", position__in=numbered)
    )
    if fits("deleted"):
        is_them |= Q(player=None) & ~Q(presence=Presence.BOT)
    return seats.filter(Exists(SeatRow.objects.filter(is_them, match=OuterRef("match")).exclude(pk=OuterRef("pk"))))
