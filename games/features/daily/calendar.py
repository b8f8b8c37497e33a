"""A month of days, with the player's tries."""

from calendar import Calendar
from dataclasses import dataclass
from datetime import date
from typing import NamedTuple

from accounts.models import User
from games.features.daily.models import Attempt
from infra.days import A_DAY, today

FIRST_DAY = date(2020, 1, 1)


class Square(NamedTuple):
    day: date
    is_open: bool
    attempt: Attempt | None


@dataclass
class Month:
    day: date  # Any of its own.
    player: User | None

    @property
    def dates(self) -> list[list[date]]:
        return Calendar().monthdatescalendar(self.day.year, self.day.month)

    @property
    def weeks(self) -> list[list[Square | None]]:
        dates, latest = self.dates, today()
        tries = Attempt.objects.filter(player=self.player, day__in=[day for week in dates for day in week])
        by_day = {attempt.day_id: attempt for attempt in tries} if self.player else {}
        return [
            [Square(day, day <= latest, by_day.get(day)) if day.month == self.day.month else None for day in week]
            for week in dates
        ]

    @property
    def before(self) -> date | None:
        last = self.day.replace(day=1) - A_DAY
        return last if last >= FIRST_DAY else None

    @property
    def after(self) -> date | None:
        first = (self.day.replace(day=1) + 31 * A_DAY).replace(day=1)
        return first if first <= today() else None
