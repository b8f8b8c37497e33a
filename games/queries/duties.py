"""What a worker must next do at a table, and when. All of the site's clocks are here."""

from datetime import datetime, timedelta
from enum import Enum, auto
from typing import NamedTuple

from games.models import Kind, Phase, Seat
from games.queries.table import Table
from games.rules import PASS

# The page shows the moves that led up to a turn before it takes input.
CATCHING_UP = timedelta(seconds=2)
SHORT_CLOCK = timedelta(seconds=10)
TIMEOUTS_TO_SHORT_CLOCK = 3
TIMEOUTS_TO_AWAY = 2
MISSED_MOVES_TO_FORFEIT = 20
FORCED_PASS = timedelta(seconds=3)
BETWEEN_ROUNDS = timedelta(seconds=15)
STALLING = timedelta(minutes=2)
NOBODY_PRESENT = {Kind.RANKED: timedelta(minutes=10), Kind.CASUAL: timedelta(days=1)}
OUT_OF_THE_ROOM = timedelta(minutes=2)
# Strangers should not meet a dead room in the lobby, but an invitation may be sent hours ahead.
SEAT_KEPT_IF_LISTED = timedelta(minutes=15)
SEAT_KEPT_BY_INVITATION = timedelta(days=1)


class Job(Enum):
    PLAY_FOR_BOT = auto()
    PLAY_FOR_AWAY = auto()
    PASS_FOR_PLAYER = auto()
    TIME_OUT = auto()
    DEAL = auto()
    NOTE_STALLING = auto()
    GIVE_UP = auto()
    CHECK_ROOM = auto()


class Duty(NamedTuple):
    at: datetime
    job: Job


def next_duty(table: Table) -> Duty | None:
    match = table.match
    if match.has_ended:
        return None
    if match.phase == Phase.WAITING:
        checks = [loses_seat_at(table, seat) if seat.away else is_out_at(table, seat) for seat in table.people]
        return Duty(min(checks, default=match.waiting_since), Job.CHECK_ROOM)
    if not table.present:
        return Duty(match.waiting_since + NOBODY_PRESENT[Kind(match.kind)], Job.GIVE_UP)
    return _duty_to_move(table) or _duty_to_hurry(table)


def deadline(table: Table) -> datetime | None:
    """When the clock that everyone sees runs out. It ignores a forced pass, which would tell of a hidden hand."""
    match, seat = table.match, table.to_move
    if not (match.clock and table.present):
        return None
    if match.phase == Phase.SCORED:
        return match.waiting_since + CATCHING_UP + BETWEEN_ROUNDS
    return match.waiting_since + CATCHING_UP + clock_of(seat) if seat and seat in table.present else None


def clock_of(seat: Seat) -> timedelta:
    return SHORT_CLOCK if seat.timeouts >= TIMEOUTS_TO_SHORT_CLOCK else timedelta(seconds=seat.match.clock)


def is_out_at(table: Table, seat: Seat) -> datetime:
    return max(seat.seen_at, table.match.waiting_since) + OUT_OF_THE_ROOM


def loses_seat_at(table: Table, seat: Seat) -> datetime:
    kept = SEAT_KEPT_IF_LISTED if table.match.listed else SEAT_KEPT_BY_INVITATION
    return max(seat.seen_at, table.match.waiting_since) + kept


def _duty_to_move(table: Table) -> Duty | None:
    seat, since = table.to_move, table.match.waiting_since
    if not seat:
        return None
    if seat.bot:
        return Duty(since, Job.PLAY_FOR_BOT)
    if seat.away:
        return Duty(since, Job.PLAY_FOR_AWAY)
    if len(table.people) > 1 and table.seat_view(seat).legal == (PASS,):
        return Duty(since + FORCED_PASS, Job.PASS_FOR_PLAYER)
    return None


def _duty_to_hurry(table: Table) -> Duty | None:
    if at := deadline(table):
        return Duty(at, Job.TIME_OUT if table.to_move else Job.DEAL)
    if len(table.people) > 1 and not table.match.stalled:
        return Duty(table.match.waiting_since + STALLING, Job.NOTE_STALLING)
    return None
