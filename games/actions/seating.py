"""The steps by which people take and give up seats."""

from contextlib import suppress
from typing import Any

from django.db import transaction
from django.utils import timezone

from accounts import names
from accounts.models import User
from games import rules
from games.actions import progress, results
from games.actions.changing import changing
from games.models import Match, Phase, Seat
from games.queries.table import Table
from games.rules import Reason, Refused


class NameTaken(Refused):
    pass


def new_table(**settings: Any) -> str:
    """Call it in the transaction that seats the first player: a room with nobody in it disappears."""
    match = Match(**settings)
    match.fingerprint = "" if match.single_round else rules.fingerprint_of(match.secret)
    match.save()
    Seat.objects.bulk_create(Seat(match=match, position=position) for position in rules.CLASSIC.seats)
    return match.code


def lock(player: User) -> None:
    """A transaction that needs both takes this lock before any match's."""
    User.objects.select_for_update(no_key=True).filter(pk=player.pk).first()


def own_seat(table: Table, player: User | None) -> Seat:
    if not player or not (seat := table.seat_of(player.pk)):
        raise Refused(Reason.NOT_SEATED, "You do not have a seat at this table.")
    return seat


def sit(table: Table, seat: Seat, player: User, guest_name: str = "") -> None:
    if player.is_guest and guest_name:
        for other in table.people:
            if other.player and names.could_pass_for(guest_name, other.guest_name or other.player.username):
                raise NameTaken(Reason.ILLEGAL, f"That name could pass for “{other.name}”, who is at this table.")
        seat.guest_name = guest_name
    seat.player, seat.seen_at = player, timezone.now()
    choose_host(table)
    withdraw_from_rematches(player, besides=table.match.code)


def get_up(table: Table, seat: Seat) -> None:
    if table.match.phase == Phase.WAITING:
        if table.match.rematch_of_id:
            asked = table.match.rematch_of_id, seat.player_id
            transaction.on_commit(lambda: _take_back_request(*asked), robust=True)
        seat.player, seat.guest_name, seat.is_host, seat.away = None, "", False, False
        choose_host(table)
    elif not table.match.has_ended:
        results.walk_out(table, seat)
        progress.deal_if_all_are_ready(table)


def choose_host(table: Table) -> None:
    """The host stays the host until they leave, or are away while somebody else is there."""
    host = min(table.people, key=lambda seat: (seat.away, not seat.is_host), default=None)
    for seat in table.seats:
        seat.is_host = seat is host


def withdraw_from_rematches(player: User | None, besides: str = "") -> None:
    """Whoever has gone to play elsewhere must not be dealt into a rematch that they once asked for."""

    def withdraw() -> None:
        rooms = Match.objects.filter(seats__player=player, phase=Phase.WAITING, rematch_of__isnull=False)
        for code in rooms.exclude(code=besides).values_list("code", flat=True):
            with suppress(Match.DoesNotExist, Refused), changing(code) as table:
                if table.match.phase == Phase.WAITING:
                    get_up(table, own_seat(table, player))

    # After the commit, so that no two unrelated matches are ever locked together.
    transaction.on_commit(withdraw, robust=True)


def _take_back_request(match_id: int, player_id: int | None) -> None:
    with suppress(Match.DoesNotExist), changing(Match.objects.get(pk=match_id).code) as table:
        if seat := table.seat_of(player_id):
            seat.ready = False
