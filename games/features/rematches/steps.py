"""Asking for a rematch at the match that has finished, and starting it at its own table."""

from dataclasses import replace

from django.utils.translation import gettext_lazy as _

from games.match.change import Change
from games.match.public import Summary
from games.match.seat import Seat
from games.match.steps import progress
from games.match.terms import Phase
from games.rules import Reason, Refused


def still_invited(room: Summary, earlier: Summary) -> list[Seat]:
    """Lists those from the earlier match whom a rematch is waiting for. A program has gone by then."""
    asked = [seat for seat in earlier.people if not seat.is_program and seat.player not in room.removed]
    return [seat for seat in asked if not room.seat_of(seat.player)] if room.free_seats else []


def starts_by_itself(room: Summary, earlier: Summary) -> bool:
    """Says whether a rematch can do without its host, who must start it if a program may come or the terms are new."""
    is_as_before = (room.rules, room.clock, room.level) == (earlier.agreed_rules, earlier.clock, earlier.level)
    return is_as_before and not any(seat.is_program for seat in earlier.people)


def want(change: Change, *, player: int | None, wants: bool) -> Change:
    """Shows at the finished match whether the player has asked for a rematch."""
    seat = change.own_seat(player)
    if change.table.phase is not Phase.FINISHED:
        raise Refused(Reason.ILLEGAL, _("There can be a rematch once this match has finished."))
    return change.with_seat(replace(seat, ready=wants))


def close(change: Change) -> Change:
    """Clears the requests at the finished match, once their rematch has started."""
    return change.with_seats(replace(seat, ready=False) for seat in change.table.seats)


def start_if_complete(change: Change, *, earlier: Summary) -> Change:
    room = change.table
    is_complete = room.phase is Phase.WAITING and not still_invited(room, earlier)
    return progress.start(change) if is_complete and starts_by_itself(room, earlier) else change
