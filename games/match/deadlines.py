"""What must next happen at a table without anyone asking, and when. All of the site's clocks are here."""

from datetime import datetime, timedelta
from enum import Enum, auto
from typing import NamedTuple

from games.match.public import PublicTable, Summary
from games.match.seat import Seat
from games.match.terms import Phase, Presence

# The page shows the moves that led up to a turn before it takes input.
CATCHING_UP = timedelta(seconds=2)
SHORT_CLOCK_SECONDS = 10
TIMEOUTS_TO_SHORT_CLOCK = 3
TIMEOUTS_TO_AWAY = 2
MISSED_MOVES_TO_FORFEIT = 20
FORCED_PASS = timedelta(seconds=3)
AUTOPLAY_SECONDS = 1, 3  # The shortest and longest pause before a forced move, with other people at the table.
BETWEEN_ROUNDS = timedelta(seconds=15)
OVERDUE_AFTER = timedelta(seconds=5)  # A deadline that has not been met by then is news for the operator.
STALLING = timedelta(minutes=2)
STEPPED_OUT = timedelta(minutes=2)
# Strangers should not be led to a dead room, but an invitation may be sent hours ahead.
SEAT_KEPT_IF_LISTED = timedelta(minutes=15)
SEAT_KEPT_BY_INVITATION = timedelta(days=1)
SLOW_TABLE_KEPT = timedelta(days=7)  # A seat in its waiting room, and the match once everybody is away.


class Job(Enum):
    PLAY_FOR_BOT = auto()  # And the forced moves of somebody who is alone with the bots.
    PLAY_FOR_AWAY = auto()
    AUTOPLAY = auto()
    PASS_FOR_PLAYER = auto()
    TIME_OUT = auto()
    DEAL = auto()
    NOTE_STALLING = auto()
    STOP_WAITING = auto()
    GIVE_UP = auto()
    CHECK_ROOM = auto()


class Deadline(NamedTuple):
    at: datetime
    job: Job


def next_deadline(table: PublicTable, *, must_pass: bool, autoplay_after: timedelta | None = None) -> Deadline | None:
    """Says what must next be done at the table, and when.

    `must_pass` is `Table.must_pass`. Where a pass may be a choice, making it early would give a hand away.
    `autoplay_after` is given when the next move is one that its player has asked the site to make.
    """
    since, seat = table.waiting_since, table.to_move
    if table.has_ended:
        return None
    if table.phase is Phase.WAITING:
        checks = [loses_seat_at(table, each) if each.is_absent else steps_out_at(table, each) for each in table.people]
        return Deadline(min(checks, default=since), Job.CHECK_ROOM)
    if not table.present:
        return Deadline(since + (SLOW_TABLE_KEPT if table.is_slow else table.format.gives_up_after), Job.GIVE_UP)
    if seat and seat.presence is not Presence.PRESENT:
        return Deadline(since, Job.PLAY_FOR_BOT if seat.is_played_by_bot else Job.PLAY_FOR_AWAY)
    if autoplay_after is not None:
        return Deadline(since + autoplay_after, Job.AUTOPLAY if autoplay_after else Job.PLAY_FOR_BOT)
    if must_pass and table.has_company:
        return Deadline(since + FORCED_PASS, Job.PASS_FOR_PLAYER)
    if at := clock_ends_at(table):
        return Deadline(at, Job.TIME_OUT if seat else Job.DEAL)
    if table.format.keeps_pace:
        return Deadline(since + STALLING, Job.STOP_WAITING)
    return Deadline(since + STALLING, Job.NOTE_STALLING) if table.has_company and not table.stalled else None


def clock_ends_at(table: PublicTable) -> datetime | None:
    """Says when the visible clock runs out. It ignores a forced pass, which would tell of a hidden hand."""
    if not (table.clock and table.present):
        return None
    if table.phase is Phase.SCORED:
        return table.waiting_since + (timedelta() if table.is_slow else CATCHING_UP + BETWEEN_ROUNDS)
    if (seat := table.to_move) and seat.presence is Presence.PRESENT:
        return table.waiting_since + CATCHING_UP + timedelta(seconds=clock_of(table, seat))
    return None


def clock_of(table: Summary, seat: Seat) -> int:
    return SHORT_CLOCK_SECONDS if timeouts_to_short_clock(table, seat) == 0 else table.clock


def timeouts_to_short_clock(table: Summary, seat: Seat) -> int | None:
    return None if table.is_slow else max(0, TIMEOUTS_TO_SHORT_CLOCK - seat.timeouts)


def steps_out_at(table: Summary, seat: Seat) -> datetime:
    return max(seat.seen_at, table.waiting_since) + (SLOW_TABLE_KEPT if table.is_slow else STEPPED_OUT)


def loses_seat_at(table: Summary, seat: Seat) -> datetime:
    kept = SEAT_KEPT_IF_LISTED if table.listed or table.format.is_drop_in else SEAT_KEPT_BY_INVITATION
    return max(seat.seen_at, table.waiting_since) + (SLOW_TABLE_KEPT if table.is_slow else kept)
