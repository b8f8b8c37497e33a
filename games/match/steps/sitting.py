"""How people take and give up seats."""

from collections.abc import Callable, Mapping
from dataclasses import replace

from games.match.change import Change, Step
from games.match.events import GotUp, Removed, SatDown
from games.match.public import Summary
from games.match.seat import Person, Seat
from games.match.steps import choosing, progress
from games.match.terms import Forfeit, Phase, Presence
from games.rules import Reason, Refused, Round, Why
from games.rules.game import PLAYERS


def deal_in(
    change: Change,
    *,
    people: Mapping[int, Person],
    guest_names: Mapping[int, str] | None = None,
    characters: Mapping[int, str] | None = None,
    set_cards: Round | None = None,
) -> Change:
    """Seats these people and characters by position, and starts with no waiting room."""
    for position, person in people.items():
        change = _sit(change, position, person, guest_names[position] if guest_names else "")
    for position, character in (characters or {}).items():
        change = change.with_seat(replace(change.table.seats[position], character=character))
    return progress.start(change, set_cards)


def join(
    change: Change,
    *,
    person: Person,
    guest_name: str,
    could_pass_for: Callable[[str, str], bool],
    adds_seat_at: int | None = None,
) -> Change:
    """Takes a free seat, or takes back the one that the person left. A guest who sat with no name may give one.

    With no more than `adds_seat_at` seats free, the person brings one of their own if the table may grow.
    """
    table = change.table
    if seat := table.seat_of(person.id):
        if not guest_name or seat.guest_name or table.phase is not Phase.WAITING:
            return change
        _require_own_name(table, guest_name, could_pass_for)
        return change.with_seat(replace(seat, guest_name=guest_name))
    if table.has_ended:
        raise Refused(Reason.ILLEGAL, Why.FINISHED)
    if person.id in table.removed:
        raise Refused(Reason.ILLEGAL, Why.REMOVED)
    if table.format.may_return and (former := table.seat_left_by(person.id)):
        return take_back(change, former)
    if table.phase is not Phase.WAITING:
        raise Refused(Reason.ILLEGAL, Why.STARTED)
    if adds_seat_at is not None and len(table.free_seats) <= adds_seat_at and table.may_grow:
        change = choosing.resize(change, table.rules.players + 1)
    free = change.table.free_seats
    if not free:
        raise Refused(Reason.ILLEGAL, Why.FULL)
    _require_own_name(table, guest_name, could_pass_for)
    return _sit(change.to(change.table, SatDown(person.id)), free[0].position, person, guest_name)


def join_as_program(change: Change, *, player: int, join: Step) -> Change:
    if not change.table.format.takes_programs:
        raise Refused(Reason.ILLEGAL, Why.NO_PROGRAMS)
    # Or a person could have the match that they played put down to a program.
    sat_as_program = any(seat.is_program and seat.player == player for seat in change.table.seats)
    if change.table.phase is not Phase.WAITING and not sat_as_program:
        raise Refused(Reason.ILLEGAL, Why.FINISHED if change.table.has_ended else Why.STARTED)
    change = join(change)
    return choose_host(change.with_seat(replace(change.own_seat(player), is_program=True)))


def start(change: Change, *, player: int | None, with_bots: bool = True) -> Change:
    table, seat = change.table, change.own_seat(player)
    if table.phase is not Phase.WAITING:
        return change
    if not seat.is_host:
        raise Refused(Reason.ILLEGAL, Why.HOST_STARTS)
    if not with_bots and len(table.people) not in PLAYERS:
        raise Refused(Reason.ILLEGAL, Why.TOO_FEW_PEOPLE)
    return progress.start(change if with_bots else choosing.resize(change, len(table.people)))


def remove(change: Change, *, player: int | None, position: int, version: int) -> Change:
    table = change.table
    if not change.own_seat(player).is_host:
        raise Refused(Reason.ILLEGAL, Why.HOST_REMOVES)
    if table.phase is not Phase.WAITING:
        raise Refused(Reason.ILLEGAL, Why.TOO_LATE_TO_REMOVE)
    if version != table.version:
        raise Refused(Reason.STALE, Why.SEATS_CHANGED)
    for seat in table.people:
        if seat.position == position and seat.player and not seat.is_host:
            return send_away(change.to(table, Removed(seat.player)), player=seat.player)
    return change


def send_away(change: Change, *, player: int) -> Change:
    """Makes the player leave, and keeps them from sitting here again."""
    table = replace(change.table, removed=(*change.table.removed, player))
    return leave(change.to(table), player=player)


def leave(change: Change, *, player: int | None, why: Forfeit = Forfeit.LEFT) -> Change:
    """Gives up the player's seat, if they have one."""
    seat = change.table.seat_of(player)
    if not seat or change.table.has_ended:
        return change
    if change.table.phase is not Phase.WAITING:
        change = progress.deal_if_all_are_ready(progress.walk_out(change, seat.position, why))
        return choose_host(change) if seat.is_host and change.table.people else change
    empty = replace(seat, presence=Presence.EMPTY, person=None, guest_name="", is_program=False)
    return choose_host(change.with_seat(empty, GotUp(player)))


def leave_room(change: Change, *, player: int | None) -> Change:
    """Gives up the player's seat, unless the match has started meanwhile."""
    return leave(change, player=player) if change.table.phase is Phase.WAITING else change


def step_in(change: Change, *, player: int | None) -> Change:
    seat = change.table.seat_of(player)
    if seat and seat.presence is Presence.STEPPED_OUT:
        return choose_host(change.with_seat(replace(seat, presence=Presence.PRESENT)))
    return change


def hand_over(change: Change, *, guest: int, to: Person, guest_name: str = "") -> Change:
    """Gives a guest's seat, and any removal of theirs, to the person whom they have become.

    One who has a seat here already keeps only their own.
    """
    table = change.table
    if guest in table.removed:
        change = change.to(replace(table, removed=(*table.removed, to.id)))
    seats = {seat.player: seat for seat in table.seats}
    if guest in seats and to.id not in seats:
        change = change.with_seat(replace(seats[guest], person=to, guest_name=guest_name))
    return change


def rename(change: Change, *, person: Person, guest_name: str) -> Change:
    seats = change.table.seats
    return change.with_seats(
        replace(each, person=person, guest_name=guest_name) if each.player == person.id else each for each in seats
    )


def show_again(change: Change, *, person: Person) -> Change:
    """Makes a new version even if the table was read with the person as they now are, so that open pages hear."""
    change = change.with_seats(
        replace(it, person=person) if it.player == person.id else it for it in change.table.seats
    )
    return change.to(replace(change.table, changed_at=change.now))


def forget(change: Change, *, player: int) -> Change:
    seats = change.table.seats
    return change.with_seats(
        replace(each, person=None, guest_name="") if each.player == player else each for each in seats
    )


def choose_host(change: Change) -> Change:
    """Makes one of the table's people its host.

    The host stays the host until they leave, or have stepped out while somebody else is there. A program would never
    start the match, so it is the host only while there is nobody else.
    """
    host = min(change.table.people, key=lambda seat: (seat.is_program, seat.is_absent, not seat.is_host), default=None)
    return change.with_seats(replace(seat, is_host=seat is host) for seat in change.table.seats)


def _require_own_name(table: Summary, guest_name: str, could_pass_for: Callable[[str, str], bool]) -> None:
    for other in table.people:
        if guest_name and could_pass_for(guest_name, other.called["name"]):
            raise Refused(Reason.NAME_TAKEN, Why.NAME_TAKEN, called=other.called)


def take_back(change: Change, seat: Seat) -> Change:
    change = change.with_seat(replace(seat, presence=Presence.PRESENT, timeouts_in_a_row=0))
    program_is_host = any(each.is_host and each.is_program for each in change.table.seats)
    return choose_host(change) if program_is_host else change


def _sit(change: Change, position: int, person: Person, guest_name: str) -> Change:
    seat = change.table.seats[position]
    seat = replace(seat, presence=Presence.PRESENT, person=person, guest_name=guest_name, seen_at=change.now)
    autoplay = person.autoplay and not change.table.format.teaches
    return choose_host(change.with_seat(replace(seat, autoplay=autoplay)))
