"""What a seated player can do during a match."""

from accounts.models import User
from games.actions import progress
from games.actions.changing import changing
from games.models import Level, MadeBy, Phase, Seat
from games.queries.table import Table
from games.rules import Move, Reason, Refused


def make_move(*, code: str, player: User | None, move: Move, version: int) -> None:
    with changing(code) as table:
        seat = own_seat(table, player)
        # Checked under the lock, so two clicks cannot both take the turn.
        _require_fresh(table, version)
        progress.take_turn(table, seat, move, MadeBy.PLAYER)


def undo(*, code: str, player: User | None, version: int) -> None:
    with changing(code) as table:
        seat = own_seat(table, player)
        if not (table.allows_help and table.play):
            raise Refused(Reason.NO_UNDO, "Undo is only for a practice match that is under way.")
        earlier = table.play.undo(seat.position)
        _require_fresh(table, version)
        progress.take_back(table, earlier)


def get_ready(*, code: str, player: User | None, round_number: int) -> None:
    with changing(code) as table:
        seat = own_seat(table, player)
        if round_number > len(table.scores):
            raise Refused(Reason.ILLEGAL, "That round has not been scored yet.")
        if table.match.phase == Phase.SCORED and round_number == len(table.rounds):
            seat.ready = True
            if all(person.ready for person in table.people):
                progress.deal(table)


def come_back(*, code: str, player: User | None) -> None:
    with changing(code) as table:
        own_seat(table, player)


def set_level(*, code: str, player: User | None, level: Level) -> None:
    with changing(code) as table:
        own_seat(table, player)
        if not table.allows_help:
            raise Refused(Reason.ILLEGAL, "The level can be changed only in a practice match that is under way.")
        table.match.level = level


def own_seat(table: Table, player: User | None) -> Seat:
    if not player or not (seat := table.seat_of(player.pk)):
        raise Refused(Reason.NOT_SEATED, "You do not have a seat at this table.")
    return seat


def _require_fresh(table: Table, version: int) -> None:
    if not table.match.moved_in <= version <= table.match.version:
        raise Refused(Reason.STALE, "The table has changed since you last saw it.")
