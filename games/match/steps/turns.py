"""What a seated player can do during a match. `version` is the version that their page was showing."""

from dataclasses import replace

from games.match.change import Change
from games.match.events import MovesTakenBack
from games.match.seat import Seat
from games.match.steps import progress, sitting
from games.match.terms import Level, MadeBy, Phase, Presence
from games.rules import OUT, PASS, Move, Reason, Refused, Why


def make_move(change: Change, *, player: int | None, move: Move, version: int) -> Change:
    seat = change.own_seat(player)
    _require_fresh(change, version)
    if seat.is_absent or seat.timeouts_in_a_row:
        change = change.with_seat(replace(seat, presence=Presence.PRESENT, timeouts_in_a_row=0))
    return progress.take_turn(change, seat.position, move, MadeBy.PLAYER)


def undo(change: Change, *, player: int | None, version: int) -> Change:
    table, seat = change.table, change.own_seat(player)
    if not table.allows_help:
        raise Refused(Reason.NO_UNDO, Why.NO_UNDO_HERE)
    earlier = change.whole.play.undo(seat.position, past_forced=seat.autoplay)
    if not table.can_undo(change.whole.seat_view(seat.position)):
        raise Refused(Reason.NO_UNDO, Why.ROUND_BEGAN_HERE)
    _require_fresh(change, version)
    change = change.to(replace(table, assisted=True))
    return change.with_round(earlier, MovesTakenBack(table.round_number, len(earlier.moves)))


def take_hint(change: Change, *, player: int | None, version: int) -> Change:
    table, seat = change.table, change.own_seat(player)
    if not table.allows_help:
        raise Refused(Reason.ILLEGAL, Why.NO_HINTS_HERE)
    _require_fresh(change, version)
    if seat is not table.to_move:
        raise Refused(Reason.NOT_YOUR_TURN, Why.NOT_YOUR_TURN)
    if change.whole.seat_view(seat.position).legal in ((PASS,), (OUT,)):
        raise Refused(Reason.ILLEGAL, Why.NOTHING_FITS)
    return change.to(replace(table, assisted=True))


def set_level(change: Change, *, player: int | None, level: Level) -> Change:
    change.own_seat(player)
    if not change.table.allows_help:
        raise Refused(Reason.ILLEGAL, Why.LEVEL_IS_FIXED)
    if change.table.has_cast:
        raise Refused(Reason.ILLEGAL, Why.CAST_HAS_NO_LEVEL)
    return change.to(replace(change.table, level=level))


def set_autoplay(change: Change, *, player: int | None, is_on: bool) -> Change:
    seat = change.own_seat(player)
    return change.with_seat(replace(seat, autoplay=is_on))


def call_last_round(change: Change, *, player: int | None) -> Change:
    table, seat = change.table, change.own_seat(player)
    if not table.format.may_cut_short or table.phase not in (Phase.PLAYING, Phase.SCORED):
        raise Refused(Reason.ILLEGAL, Why.LENGTH_IS_FIXED)
    if not table.is_in_charge(seat):
        raise Refused(Reason.ILLEGAL, Why.HOST_ENDS)
    return progress.end_with_this_round(change)


def get_ready(change: Change, *, player: int | None, round_number: int) -> Change:
    table, seat = change.table, change.own_seat(player)
    if round_number > table.rounds_scored:
        raise Refused(Reason.ILLEGAL, Why.NOT_SCORED)
    if table.phase is not Phase.SCORED or round_number != table.round_number:
        return change
    return progress.deal_if_all_are_ready(change.with_seat(replace(_back(seat), ready=True)))


def come_back(change: Change, *, player: int | None) -> Change:
    change = change.with_seat(_back(change.own_seat(player)))
    return sitting.choose_host(change) if change.table.phase is Phase.WAITING else change


def return_to_seat(change: Change, *, player: int) -> Change:
    """Brings back a player who was away or had left."""
    if change.table.has_ended or player in change.table.removed:
        return change
    seat = change.table.seat_left_by(player)
    return sitting.take_back(change, seat) if seat else come_back(change, player=player)


def mark_away(change: Change, *, player: int | None, position: int) -> Change:
    table = change.table
    change.own_seat(player)
    if not (table.stalled and position in table.awaited):
        raise Refused(Reason.ILLEGAL, Why.NOT_STALLING)
    return progress.play_on_without(change, positions=[position])


def _back(seat: Seat) -> Seat:
    return replace(seat, presence=Presence.PRESENT, timeouts_in_a_row=0) if seat.is_absent else seat


def _require_fresh(change: Change, version: int) -> None:
    if not change.table.moved_in <= version <= change.table.version:
        raise Refused(Reason.STALE, Why.TABLE_CHANGED)
