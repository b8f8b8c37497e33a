"""What a seated player can do during a match."""

from accounts.models import User
from games.actions import progress
from games.actions.changing import change, changing
from games.actions.seating import choose_host, own_seat
from games.models import Level, MadeBy, Phase, Seat
from games.queries.table import Table
from games.rules import Move, Reason, Refused


def make_move(*, code: str, player: User | None, move: Move, version: int) -> None:
    def step(table: Table) -> None:
        seat = own_seat(table, player)
        require_fresh(table, version)
        _mark_present(seat)
        seat.timeouts_in_a_row = 0
        progress.take_turn(table, seat, move, MadeBy.PLAYER)

    change(code, step)


def undo(*, code: str, player: User | None, version: int) -> None:
    with changing(code) as table:
        seat = own_seat(table, player)
        if not table.allows_help:
            raise Refused(Reason.NO_UNDO, "Undo is only for a practice match that is under way.")
        earlier = table.play.undo(seat.position)
        if not table.can_undo(seat):
            raise Refused(Reason.NO_UNDO, "This is where the round began.")
        require_fresh(table, version)
        progress.take_back(table, earlier)


def get_ready(*, code: str, player: User | None, round_number: int) -> None:
    def step(table: Table) -> None:
        seat = own_seat(table, player)
        if round_number > len(table.scores):
            raise Refused(Reason.ILLEGAL, "That round has not been scored yet.")
        if table.match.phase == Phase.SCORED and round_number == len(table.rounds):
            _mark_present(seat)
            seat.ready = True
            progress.deal_if_all_are_ready(table)

    change(code, step)


def come_back(*, code: str, player: User | None) -> None:
    with changing(code) as table:
        _mark_present(own_seat(table, player))
        if table.match.phase == Phase.WAITING:
            choose_host(table)


def mark_away(*, code: str, player: User | None, position: int) -> None:
    with changing(code) as table:
        own_seat(table, player)
        stalling = [seat for seat in table.awaited if table.match.stalled and seat.position == position]
        if not stalling:
            raise Refused(Reason.ILLEGAL, "That player has not kept the table waiting for two minutes.")
        stalling[0].away = True
        progress.deal_if_all_are_ready(table)


def set_level(*, code: str, player: User | None, level: Level) -> None:
    with changing(code) as table:
        own_seat(table, player)
        if not table.allows_help:
            raise Refused(Reason.ILLEGAL, "The level can be changed only in a practice match that is under way.")
        table.match.level = level


def _mark_present(seat: Seat) -> None:
    if seat.away:
        seat.away, seat.timeouts_in_a_row = False, 0


def require_fresh(table: Table, version: int) -> None:
    if not table.match.moved_in <= version <= table.match.version:
        raise Refused(Reason.STALE, "The table has changed since you last saw it.")
