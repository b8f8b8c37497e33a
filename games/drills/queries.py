"""Which drills a player has done, and which comes next."""

from datetime import date
from typing import NamedTuple

from django.db.models import Count, Min, Q, QuerySet

from accounts.models import User
from games.bots.puzzles import starters
from games.bots.reasons.habits import Habit
from games.models import Drill
from infra.days import today


class Theme(NamedTuple):
    habit: Habit
    tried: int
    size: int


class Schedule(NamedTuple):
    due: int = 0
    next_on: date | None = None  # When the first of the rest comes back.


def drills_of(player: User | None) -> QuerySet[Drill]:
    return player.drills.all() if player else Drill.objects.none()


def schedule_of(player: User | None) -> Schedule:
    is_due = Q(due_on__lte=today())
    waiting = drills_of(player).filter(due_on__isnull=False)
    return Schedule(**waiting.aggregate(due=Count("pk", filter=is_due), next_on=Min("due_on", filter=~is_due)))


def themes_for(player: User | None) -> list[Theme]:
    tried = _starters_tried(player)
    keys = {habit: {key for key, puzzle in starters().items() if puzzle.theme is habit} for habit in Habit}
    return [Theme(habit, len(own & tried), len(own)) for habit, own in keys.items() if own]


def next_key(player: User | None, theme: str = "") -> str | None:
    """Unless a theme is asked for, the latest that is due. Otherwise a starter that the player has not tried."""
    due = drills_of(player).filter(due_on__lte=today()).order_by("-pk").values_list("key", flat=True)
    if not theme and (key := due.first()):
        return key
    tried = _starters_tried(player)
    return next((key for key, each in starters().items() if key not in tried and theme in ("", each.theme)), None)


def _starters_tried(player: User | None) -> set[str]:
    return set(drills_of(player).filter(key__in=starters()).values_list("key", flat=True))
