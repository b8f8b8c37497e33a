"""Opening tables, and coming and going."""

from typing import Any

from django.db import transaction
from django.utils import timezone

from accounts.models import User
from games import lesson, rules
from games.actions import progress, seating
from games.actions.changing import changing
from games.models import Clock, Kind, Level, Match, Phase, Seat
from games.queries.matches import unfinished_seats
from games.queries.table import Table
from games.rules import Reason, Refused

MOST_UNFINISHED = 50
MOST_OPEN_TABLES = 10


@transaction.atomic
def start_practice(*, player: User, level: Level) -> str:
    _require_room_for_another(player)
    with changing(seating.new_table(kind=Kind.PRACTICE, level=level)) as table:
        seating.sit(table, table.seats[0], player)
        progress.start(table)
    return table.match.code


@transaction.atomic
def start_single_round(*, player: User, position: int, start: rules.Round, **settings: Any) -> str:
    """It has a secret of its own, and points at one scored round at most, so it can learn nothing of later deals."""
    _require_room_for_another(player)
    code = seating.new_table(kind=Kind.PRACTICE, single_round=True, set_moves=len(start.moves), **settings)
    with changing(code) as table:
        seating.sit(table, table.seats[position], player)
        progress.start(table, on_set_cards=start)
    return code


def start_lesson(*, player: User) -> str:
    """Always from the beginning, and in place of any that was left half done."""
    for code in unfinished_seats(player).filter(match__guided=True).values_list("match__code", flat=True):
        leave(code=code, player=player)
    return start_single_round(player=player, position=0, start=lesson.START, level=lesson.LEVEL, guided=True)


@transaction.atomic
def open_table(*, player: User, level: Level, clock: Clock, listed: bool, guest_name: str = "") -> str:
    _require_room_for_another(player)
    if player.seats.filter(is_host=True, match__phase=Phase.WAITING).count() >= MOST_OPEN_TABLES:
        raise Refused(Reason.TOO_MANY, f"You have {MOST_OPEN_TABLES} tables open. Start or leave one first.")
    with changing(seating.new_table(kind=Kind.CASUAL, level=level, clock=clock, listed=listed)) as table:
        seating.sit(table, table.seats[0], player, guest_name)
    return table.match.code


@transaction.atomic
def join(*, code: str, player: User, guest_name: str = "") -> None:
    """Takes a free seat, or takes back the one that the player left."""
    _require_room_for_another(player, besides=code)
    with changing(code) as table:
        _join(table, player, guest_name)
    seating.withdraw_from_rematches(player, besides=code)


def start(*, code: str, player: User | None) -> None:
    with changing(code) as table:
        seat = seating.own_seat(table, player)
        if table.match.phase == Phase.WAITING:
            _require_host(seat, "start the match")
            progress.start(table)
            for person in table.people:
                seating.withdraw_from_rematches(person.player, besides=code)


def remove(*, code: str, player: User | None, position: int, version: int) -> None:
    with changing(code) as table:
        _require_host(seating.own_seat(table, player), "remove a player")
        if table.match.phase != Phase.WAITING:
            raise Refused(Reason.ILLEGAL, "Nobody can be removed once the match has started.")
        if version != table.match.version:
            raise Refused(Reason.STALE, "The seats have just changed, so nobody was removed.")
        for seat in table.people:
            if seat.position == position and not seat.is_host:
                table.match.removed = [*table.match.removed, seat.player_id]
                seating.get_up(table, seat)


def leave(*, code: str, player: User | None) -> Seat | None:
    """Returns the seat that was given up. Leaving twice is leaving once."""
    with changing(code) as table:
        if seat := table.seat_of(player.pk if player else None):
            seating.get_up(table, seat)
    return seat


def look_in(*, code: str, player: User) -> None:
    """Notes that a player still has the waiting room open."""
    seat = Seat.objects.filter(match__code=code, match__phase=Phase.WAITING, player=player)
    # Not a change to the match, so it takes no lock and makes no new version.
    if seat.update(seen_at=timezone.now()) and seat.filter(away=True).exists():
        with changing(code) as table:
            if own := table.seat_of(player.pk):
                own.away = False
                seating.choose_host(table)


@transaction.atomic
def ask_for_rematch(*, code: str, player: User | None) -> str:
    """The first to ask opens a casual table, and the rest join it. It starts when all of them have."""
    with changing(code) as old:
        seat, match = seating.own_seat(old, player), old.match
        if match.phase != Phase.FINISHED or not seat.player:
            raise Refused(Reason.ILLEGAL, "There can be a rematch once this match has finished.")
        seat.ready = True
        rematch = Match.objects.select_for_update().filter(rematch_of=match).values_list("code", flat=True).first()
        rematch = rematch or seating.new_table(kind=Kind.CASUAL, level=match.level, clock=match.clock, rematch_of=match)
        _require_fewer_than_most(seat.player, besides=rematch)
        with changing(rematch) as new:
            if new.match.phase == Phase.WAITING:
                _join(new, seat.player, seat.guest_name)
                if all(new.seat_of(other.player_id) for other in old.people):
                    progress.start(new)
    return rematch


def _join(table: Table, player: User, guest_name: str) -> None:
    match = table.match
    if table.seat_of(player.pk):
        return
    if match.has_ended:
        raise Refused(Reason.ILLEGAL, "That match has finished, so you cannot sit down.")
    if match.kind == Kind.CASUAL and (former := table.seat_left_by(player.pk)):
        former.left, former.timeouts_in_a_row = False, 0
    elif match.phase != Phase.WAITING:
        raise Refused(Reason.ILLEGAL, "That match has already started, but you may watch.")
    elif player.pk in match.removed:
        raise Refused(Reason.ILLEGAL, "The host has removed you from this table, but you may watch.")
    elif free := next((seat for seat in table.seats if seat.is_empty), None):
        seating.sit(table, free, player, guest_name)
    else:
        raise Refused(Reason.ILLEGAL, "That table is full, but you may watch.")


def _require_host(seat: Seat, doing: str) -> None:
    if not seat.is_host:
        raise Refused(Reason.ILLEGAL, f"Only the host can {doing}.")


def _require_room_for_another(player: User, besides: str = "") -> None:
    seating.lock(player)  # Or a burst of requests would all count the same number.
    _require_fewer_than_most(player, besides)


def _require_fewer_than_most(player: User, besides: str) -> None:
    if unfinished_seats(player).exclude(match__code=besides).count() >= MOST_UNFINISHED:
        raise Refused(Reason.TOO_MANY, f"You have {MOST_UNFINISHED} unfinished matches. Finish or leave one first.")
