"""Asking for a rematch at the match that has finished, and starting it at its own table."""

from dataclasses import replace

from games.match.change import Change, Step
from games.match.public import Summary
from games.match.steps import progress
from games.match.terms import Phase
from games.rules import Reason, Refused, Why


def want(change: Change, *, player: int | None, wants: bool) -> Change:
    seat = change.own_seat(player)
    if change.table.phase is not Phase.FINISHED:
        raise Refused(Reason.ILLEGAL, Why.NO_REMATCH_YET)
    return change.with_seat(replace(seat, ready=wants))


def expect_newcomer(change: Change) -> Change:
    table = change.table
    if not table.format.takes_newcomers or table.phase in (Phase.WAITING, Phase.ABANDONED):
        raise Refused(Reason.ILLEGAL, Why.NO_NEWCOMERS)
    return change.to(replace(table, has_newcomer=True))


def close(change: Change) -> Change:
    """Nobody is asking for one any more, because it has started."""
    return change.with_seats(replace(seat, ready=False) for seat in change.table.seats)


def accept(change: Change, *, join: Step, of: Summary, may_wait: bool) -> Change:
    """Only whoever opens the room may have it wait for a newcomer, since they are the host who must then start it."""
    if may_wait and not change.table.people:
        change = change.to(replace(change.table, has_newcomer=of.has_newcomer))
    return start_if_complete(join(change), of=of)


def start_if_complete(change: Change, *, of: Summary) -> Change:
    table = change.table
    is_complete = table.phase is Phase.WAITING and not table.still_invited(of)
    return progress.start(change) if is_complete and table.starts_by_itself(of) else change
