"""A player's past: statistics, rating over time, and history."""

from datetime import datetime
from typing import Any

from django.conf import settings
from django.db.models import Count, Exists, OuterRef, Prefetch, Q, QuerySet, Sum

from accounts import names
from accounts.models import User
from games.models import Kind, Rating, RatingChange, Seat

CHART_POINTS = 50
PLACES = (1, 2, 3, 4)


def past_seats(player: User, viewer: User | None) -> QuerySet[Seat]:
    """Latest first. Others see only what was listed, which ranked matches are."""
    seats = player.seats.filter(ended_at__isnull=False, match__single_round=False).order_by("-ended_at", "-pk")
    seats = seats.filter(Q(rounds__gt=0) | Q(place__isnull=False))  # One left in its first round has no story.
    return seats if viewer == player else seats.filter(match__listed=True)


def statistics(seats: QuerySet[Seat]) -> list[dict[str, Any]]:
    """By kind of match. A forfeit counts as its place; nothing that a bot did after the player left does."""
    placed = seats.filter(Q(left=False) | Q(match__kind=Kind.RANKED), place__isnull=False)
    groups = placed.order_by().values("match__kind", "place", "left")
    counted = list(groups.annotate(n=Count("pk"), points=Sum("total"), rounds=Sum("rounds"), won=Sum("rounds_won")))
    rows = []
    for kind in reversed(Kind):
        own = [group for group in counted if group["match__kind"] == kind]
        points, rounds, won = (sum(g[field] for g in own if not g["left"]) for field in ("points", "rounds", "won"))
        places = [sum(group["n"] for group in own if group["place"] == place) for place in PLACES]
        if own:
            row = {"kind": kind, "matches": sum(places), "places": places, "rounds": rounds, "rounds_won": won}
            rows.append(row | {"penalty": points / rounds if rounds else None})
    return rows


def rating_history(rating: Rating) -> list[tuple[datetime, int]]:
    """Evenly sampled, ending with the latest."""
    numbers = range(rating.matches, 0, -(rating.matches // CHART_POINTS + 1))
    changes = RatingChange.objects.filter(seat__player=rating.player_id, number__in=numbers).order_by("number")
    return [(made_at, round(mu)) for made_at, mu in changes.values_list("made_at", "mu_after")]


def against(seats: QuerySet[Seat], opponent: str) -> QuerySet[Seat]:
    key = names.key_of(opponent)
    bots = [position for position, name in enumerate(settings.BOT_NAMES) if names.key_of(name) == key]
    met = Seat.objects.filter(match__in=seats.filter(match__kind=Kind.CASUAL).values("match")).exclude(guest_name="")
    guests = met.order_by().values_list("guest_name", flat=True).distinct()
    is_them = (
        Q(player__in=User.objects.filter(name_key=key))
        | Q(is_bot=True, position__in=bots)
        | Q(guest_name__in=[name for name in guests if names.key_of(name) == key.removesuffix(" (guest)")])
    )
    return seats.filter(Exists(Seat.objects.filter(is_them, match=OuterRef("match")).exclude(pk=OuterRef("pk"))))


def with_company(seats: QuerySet[Seat]) -> QuerySet[Seat]:
    everyone = Prefetch("match__seats", Seat.objects.select_related("player"))
    return seats.select_related("match", "rating_change").prefetch_related(everyone)
