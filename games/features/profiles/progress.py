"""What the judge has found in a player's latest matches."""

from collections import defaultdict
from dataclasses import dataclass
from datetime import datetime
from functools import cached_property
from statistics import fmean
from typing import Any, NamedTuple

from django.db.models import QuerySet

from games.bots.reasons.habits import Habit
from games.match.terms import Presence
from games.models import SeatRow
from games.queries import counted
from games.rules import Deck, Move, parse_move
from infra.charts import Chart

LATEST = 50
# Fewer than this could be one bad evening.
MIN_MISTAKES, MIN_MATCHES = 6, 3
EXAMPLES = 3


class MatchGrades(NamedTuple):
    seat_id: int
    code: str
    game: str
    ended_at: datetime
    accuracy: int | None
    mistakes: list[dict[str, Any]] | None  # None until it has been graded.
    deck: str | None  # None if the match is older than the rule.
    over_at: datetime | None  # None while the others play on.


class Example(NamedTuple):
    severity: float
    code: str
    ended_at: datetime
    round: int
    turn: int
    played: Move
    best: Move
    deck: Deck


class Finding(NamedTuple):
    habit: Habit
    times: int
    examples: list[Example]


@dataclass
class Progress:
    latest: list[MatchGrades]  # Latest first.

    @classmethod
    def in_history(cls, seats: QuerySet[SeatRow]) -> "Progress":
        """Reads the latest matches that statistics count, apart from forfeits."""
        own = counted(seats).exclude(presence=Presence.FORFEITED)
        fields = "pk", "match__code", "match__game", "ended_at", "report__accuracy", "report__mistakes"
        of_the_match = "match__rules__deck", "match__ended_at"
        return cls(list(map(MatchGrades._make, own.values_list(*fields, *of_the_match)[:LATEST])))

    @property
    def ungraded(self) -> list[int]:
        return [each.seat_id for each in self.latest if each.mistakes is None and each.over_at]

    @cached_property
    def matches(self) -> list[MatchGrades]:
        """Lists the graded matches of the most played game, oldest first. Games differ in what a choice can do."""
        by_game = defaultdict(list)
        for each in self.latest:
            if each.accuracy is not None:
                by_game[each.game].append(each)
        return max(by_game.values(), key=len, default=[])[::-1]

    @property
    def accuracies(self) -> list[int]:
        return [each.accuracy or 0 for each in self.matches]

    @property
    def average(self) -> int:
        return round(fmean(self.accuracies))

    @property
    def chart(self) -> Chart:
        return Chart([self.accuracies], reaching=100)

    @property
    def mistakes(self) -> int:
        return sum(len(each.mistakes or []) for each in self.matches)

    @cached_property
    def costliest_habit(self) -> Finding | None:
        """Names the kind of mistake whose costs add up to most, once it has been seen often enough."""
        by_habit = defaultdict(list)
        for match in self.matches:
            for each in match.mistakes or []:
                moves = parse_move(each["played"]), parse_move(each["best"]), Deck(match.deck or Deck.FRENCH)
                example = Example(each["severity"], match.code, match.ended_at, each["round"], each["turn"], *moves)
                by_habit[each["habit"]].append(example)
        by_habit.pop(Habit.OTHER, None)
        habit = max(by_habit, key=lambda habit: sum(each.severity for each in by_habit[habit]), default=Habit.OTHER)
        found = sorted(by_habit[habit], key=lambda each: -each.severity)
        is_enough = len(found) >= MIN_MISTAKES and len({each.code for each in found}) >= MIN_MATCHES
        return Finding(Habit(habit), len(found), found[:EXAMPLES]) if is_enough else None
