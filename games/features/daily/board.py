"""A day's results, best first. Equal totals share a place, and the earlier to start is listed first."""

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import date
from functools import cache, cached_property
from typing import NamedTuple

from django.db.models import Avg, Count, IntegerField, QuerySet
from django.db.models.fields.json import KT
from django.db.models.functions import Cast

from accounts.models import User
from games.features.daily.models import Attempt
from games.features.daily.queries import ROUNDS

MAX_AMONG = 50


class BoardLine(NamedTuple):
    name: str
    total: int
    place: int


@dataclass
class Board:
    day: date

    @property
    def attempts(self) -> QuerySet[Attempt]:
        listed = Attempt.objects.filter(day=self.day, on_board=True)
        return listed.exclude(player__in=User.objects.filter(is_active=False)).order_by("total", "pk")

    @cached_property
    def counts(self) -> dict[int, int]:
        """Counts how many players took each total."""
        return dict(self.attempts.order_by().values_list("total").annotate(Count("pk")))

    @property
    def size(self) -> int:
        return sum(self.counts.values())

    def lines(self, start: int, stop: int) -> list[BoardLine]:
        # The keys come first, so that the lines skipped are never joined to their players.
        keys = list(self.attempts.values_list("pk", flat=True)[start:stop])
        return self._results(Attempt.objects.filter(pk__in=keys).order_by("total", "pk"))

    def among(self, player_ids: Iterable[int]) -> list[BoardLine]:
        """Lists these players' results, placed among themselves."""
        rows = list(self.attempts.filter(player__in=player_ids).values_list("player__username", "total")[:MAX_AMONG])
        totals = [total for _, total in rows]
        return [BoardLine(name, total, 1 + totals.index(total)) for name, total in rows if total is not None]

    def share_beaten_by(self, own: Attempt) -> int | None:
        """Gives the percentage of the other players who took more points, rounded down, if there are any others."""
        others = self.size - own.on_board
        beaten = sum(count for total, count in self.counts.items() if total > (own.total or 0))
        return 100 * beaten // others if others > 0 else None

    def whole(self) -> list[BoardLine]:
        return self._results(self.attempts)

    def place_of(self, total: int) -> int:
        return 1 + sum(count for other, count in self.counts.items() if other < total)

    def averages_without(self, own: Attempt) -> list[float | None]:
        """Gives the other players' average points in each round."""
        rounds = {f"round_{at}": Avg(Cast(KT(f"scores__{at}"), IntegerField())) for at in range(ROUNDS)}
        return list(self.attempts.exclude(pk=own.pk).aggregate(**rounds).values())

    def _results(self, attempts: QuerySet[Attempt]) -> list[BoardLine]:
        place_of = cache(self.place_of)
        rows = attempts.values_list("player__username", "total")
        return [BoardLine(name, total, place_of(total)) for name, total in rows if total is not None]
