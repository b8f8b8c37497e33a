"""What happens when a deadline comes."""

from collections.abc import Callable
from dataclasses import replace
from datetime import datetime, timedelta
from random import Random
from typing import NamedTuple

from games.match import deadlines
from games.match.change import Change
from games.match.deadlines import Job
from games.match.public import PublicTable
from games.match.seat import Seat
from games.match.steps import progress, sitting
from games.match.terms import Forfeit, Level, MadeBy, Presence
from games.rules import PASS, Move, SeatView

MAX_HEARTBEAT_GAP = timedelta(seconds=3)
JOBS_THAT_PENALISE = (Job.TIME_OUT, Job.STOP_WAITING, Job.NOTE_STALLING, Job.GIVE_UP, Job.CHECK_ROOM)


class BotTurn(NamedTuple):
    """A choice that a bot must make, and all that it may know."""

    table: PublicTable
    bot: str  # A level, or one of the cast.
    view: SeatView
    luck: Random


class StillThinking(Exception):
    """The bot has no answer yet. Its table will be woken when it has."""


Choose = Callable[[BotTurn], Move]


class Uptime(NamedTuple):
    """The latest stretch of time in which the site could be reached, and could save a move."""

    since: datetime
    until: datetime

    def has_stopped(self, now: datetime) -> bool:
        return now - self.until > MAX_HEARTBEAT_GAP


def meet_deadline(change: Change, *, uptime: Callable[[], Uptime], choose: Choose) -> Change:
    """Does the table's next job, if it is due."""
    deadline = change.whole.deadline
    if not deadline:
        return change
    if deadline.job is Job.PLAY_FOR_BOT:
        return _play_for_bots(change, choose)
    up = uptime()
    if up.has_stopped(change.now):
        return change
    # Time during which the site was down is charged to nobody.
    change = change.to(replace(change.table, waiting_since=max(change.table.waiting_since, up.since)))
    at, job = change.whole.deadline or deadline
    # An outage takes a few seconds to show, so a clock runs out only if the site was up at that moment.
    reached = up.until if job in JOBS_THAT_PENALISE else change.now
    return _do(change, job, choose) if at <= reached else change


def bots_move(change: Change, position: int, bot: str, choose: Choose) -> Move:
    """Asks the bot of that name for the seat's move, unless there is only one."""
    whole = change.whole
    legal = whole.play.legal_with(whole.play.hand(position))
    if len(legal) == 1:
        return legal[0]
    return choose(BotTurn(change.table, bot, whole.bots_view(position), whole.luck()))


def _play_for_bots(change: Change, choose: Choose) -> Change:
    """Plays all the turns that need nobody in one change. The page shows them one by one."""
    while seat := change.table.to_move:
        if seat.is_played_by_bot:
            try:
                move = bots_move(change, seat.position, seat.character or change.table.level, choose)
            except StillThinking:
                break
            change = progress.take_turn(change, seat.position, move, MadeBy.BOT)
        elif change.whole.forced_move and not change.table.has_company:
            change = _autoplay(change, seat)
        else:
            break
    return change


def _autoplay(change: Change, seat: Seat) -> Change:
    move = change.whole.forced_move
    return progress.take_turn(change, seat.position, move, MadeBy.AUTOPLAY) if move else change


def _do(change: Change, job: Job, choose: Choose) -> Change:
    table = change.table
    match job, table.to_move:
        case Job.AUTOPLAY, Seat() as seat:
            return _autoplay(change, seat)
        case Job.PASS_FOR_PLAYER, Seat() as seat:
            return progress.take_turn(change, seat.position, PASS, MadeBy.CLOCK)
        case Job.TIME_OUT, Seat() as seat:
            in_a_row = seat.timeouts_in_a_row + 1
            presence = Presence.AWAY if in_a_row >= deadlines.TIMEOUTS_TO_AWAY else Presence.PRESENT
            seat = replace(seat, timeouts=seat.timeouts + 1, timeouts_in_a_row=in_a_row, presence=presence)
            return _play_for(change, seat, choose)
        case Job.PLAY_FOR_AWAY, Seat() as seat:
            return _play_for(change, seat, choose)
        case Job.DEAL, _:
            return progress.deal(change)
        case Job.NOTE_STALLING, _:
            return change.to(replace(table, stalled=True))
        case Job.STOP_WAITING, _:
            return progress.play_on_without(change, positions=table.awaited)
        case Job.GIVE_UP, _:
            return progress.give_up(change)
        case Job.CHECK_ROOM, _:
            return _check_room(change)
    raise NotImplementedError(job)


def _play_for(change: Change, seat: Seat, choose: Choose) -> Change:
    """Has the Easy bot move for a person who is away or out of time. Too many such moves forfeit a rated match."""
    missed = seat.moves_missed + 1
    forfeits = change.table.format.is_rated and missed >= deadlines.MISSED_MOVES_TO_FORFEIT
    # Away first, so that the forfeit holds even if this move ends the match.
    change = change.with_seat(replace(seat, moves_missed=missed, presence=Presence.AWAY if forfeits else seat.presence))
    move = bots_move(change, seat.position, Level.EASY, choose)
    change = progress.take_turn(change, seat.position, move, MadeBy.CLOCK)
    return sitting.leave(change, player=seat.player, why=Forfeit.MISSED_MOVES) if forfeits else change


def _check_room(change: Change) -> Change:
    table = change.table
    for seat in table.people:
        if deadlines.loses_seat_at(table, seat) <= change.now:
            change = sitting.leave(change, player=seat.player)
        elif deadlines.steps_out_at(table, seat) <= change.now:
            change = change.with_seat(replace(change.table.seats[seat.position], presence=Presence.STEPPED_OUT))
    return sitting.choose_host(change)
