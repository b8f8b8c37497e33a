"""Which drills a player has done, and which comes next."""

from collections.abc import Iterator, Mapping
from datetime import date
from typing import NamedTuple

from django.db.models import Count, Min, Q, QuerySet

from accounts.models import User
from games.bots.puzzles import starters
from games.bots.reasons.habits import Habit
from games.features.drills.models import Drill
from games.match.formats import formats_where
from games.models import SeatRow
from infra.days import today

RECENT_MATCHES = 3  # An older one is graded only when its player looks back at it.


class Theme(NamedTuple):
    habit: Habit
    tried: int
    size: int


class Schedule(NamedTuple):
    due: int = 0
    next_on: date | None = None  # When the first of the rest comes back.


def drills_of(player: User | None) -> QuerySet[Drill]:
    return Drill.objects.filter(player=player) if player else Drill.objects.none()


def schedule_of(player: User | None) -> Schedule:
    is_due = Q(due_on__lte=today())
    waiting = drills_of(player).filter(due_on__isnull=False)
    return Schedule(**waiting.aggregate(due=Count("pk", filter=is_due), next_on=Min("due_on", filter=~is_due)))


def seats_awaiting_drills(player: User) -> list[SeatRow]:
    """Lists the player's seats in ended matches that are still to be searched for drills, latest first."""
    formats = formats_where(lambda it: it.in_statistics)
    ended = player.seats.filter(rounds__gt=0, match__ended_at__isnull=False, match__format__in=formats)
    ended = ended.order_by("-ended_at", "-pk")
    is_waiting = Q(report__has_drills=False) | Q(report=None, pk__in=ended.values("pk")[:RECENT_MATCHES])
    return list(ended.filter(is_waiting).select_related("match"))


def themes_for(player: User | None) -> list[Theme]:
    tried = _starters_tried(player)
    keys = {habit: {key for key, puzzle in starters().items() if puzzle.theme is habit} for habit in Habit}
    return [Theme(habit, len(own & tried), len(own)) for habit, own in keys.items() if own]


def next_key(player: User | None, theme: str = "") -> str | None:
    """Picks a drill that is due: missed ones first, and then the worst. Failing that, or for a theme, a new starter."""
    due = drills_of(player).filter(due_on__lte=today()).order_by("-was_missed", "-severity", "pk")
    due_key = None if theme else due.values_list("key", flat=True).first()
    if due_key:
        return due_key
    tried = _starters_tried(player)
    return next((key for key, each in starters().items() if key not in tried and theme in ("", each.theme)), None)


def exported_drills(player: User) -> Iterator[Mapping[str, object]]:
    """Yields the player's drills, reading a batch at a time with no cursor left open."""
    fields = "key", "puzzle", "severity", "was_missed", "right_in_a_row", "due_on"
    drills = drills_of(player).order_by("pk").values(*fields)
    for start in range(0, drills.count(), 500):
        yield from drills[start : start + 500]


def _starters_tried(player: User | None) -> set[str]:
    return set(drills_of(player).filter(key__in=starters()).values_list("key", flat=True))
