"""A player's own tries."""

from datetime import date
from typing import Any

from accounts.models import User
from games.features.daily.formats import DAILY
from games.features.daily.models import Attempt
from games.match.terms import Level
from games.models import Match
from games.rules import CLASSIC
from infra.days import A_DAY, today

ROUNDS = 5
RULES, LEVEL, POSITION = CLASSIC.lasting(rounds=ROUNDS), Level.HARD, 0


def attempt_at(when: date, player: User | None) -> Attempt | None:
    return player.attempts.select_related("day", "match").filter(day=when).first() if player else None


def tables_on(when: date, *players: User) -> list[str]:
    """Gives the codes of these players' tries at a day, first to last. An account has more than one after a merge."""
    tries = Match.objects.filter(format=DAILY.name, daily__day=when, seats__player__in=players)
    return list(tries.order_by("pk").values_list("code", flat=True))


def streak_of(player: User | None) -> int:
    """Counts the days in a row with a try finished on time. Today's may be still to come."""
    days = set(player.attempts.filter(on_time=True).values_list("day", flat=True)) if player else set()
    last = today() if today() in days else today() - A_DAY
    streak = 0
    while last - streak * A_DAY in days:
        streak += 1
    return streak


def exported_attempts(player: User) -> list[dict[str, Any]]:
    return [
        {
            "day": attempt.day.date.isoformat(),
            "match": attempt.match.code,
            "scores": attempt.scores,
            "total": attempt.total,
            "par": attempt.day.par,
            "on_time": attempt.on_time,
            "on_board": attempt.on_board,
        }
        for attempt in player.attempts.select_related("day", "match").order_by("day")
    ]
