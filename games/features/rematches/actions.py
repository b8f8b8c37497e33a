"""Opening and joining a rematch. A match is locked before its rematch, never after."""

from contextlib import suppress
from functools import partial

from django.db import transaction

from accounts.locks import locked
from accounts.models import User
from games import hooks, seating, store
from games.circles import people_avoided_by
from games.features.rematches import steps
from games.match.change import Step
from games.match.public import Summary
from games.match.steps import sitting
from games.match.terms import SLOW_CLOCK, Phase
from games.models import Match
from games.queries import unfinished_seats
from games.rules import Reason, Refused, Why


def ask(*, code: str, player: User | None, may_add_seat: bool = False) -> str:
    """Seats the player at this match's rematch, opening it if need be, and returns its code."""
    if not player:
        raise Refused(Reason.NOT_SEATED, Why.NO_SEAT)
    with locked(player):
        row = Match.objects.select_for_update().get(code=code)  # So that two who ask at once meet at one table.
        earlier = store.summary_of(code, player.pk)
        hooks.may_sit.send(None, table=earlier, player=player)
        own = row.following.filter(pk__in=unfinished_seats(player.pk).values("match")).first()
        if own:
            return own.code
        rooms = store.summaries(row.following.select_for_update().filter(phase=Phase.WAITING)[:1])
        return _join(rooms[0], earlier, player, may_add_seat) if rooms else _open(earlier, player)


def withdraw(*player_ids: int | None, besides: str = "") -> None:
    """Takes players who have gone to play elsewhere out of the rematches that they asked for, unless those are slow."""

    def leave_rooms() -> None:
        rooms = Match.objects.filter(seats__player__in=player_ids, phase=Phase.WAITING, previous__isnull=False)
        for code, player in rooms.exclude(code=besides).exclude(clock=SLOW_CLOCK).values_list("code", "seats__player"):
            with suppress(Match.DoesNotExist):
                store.change(code, partial(sitting.leave_room, player=player))

    # After the commit, so that no two unrelated matches are ever locked together.
    transaction.on_commit(leave_rooms, robust=True)


def change_after_commit(code: str, step: Step) -> None:
    """Takes a step at another match once this transaction's locks are free, unless it has gone or refuses."""

    def change() -> None:
        with suppress(Match.DoesNotExist, Refused):
            store.change(code, step)

    transaction.on_commit(change, robust=True)


def _open(earlier: Summary, player: User) -> str:
    store.change(earlier.code, steps.close)
    store.change(earlier.code, partial(steps.want, player=player.pk, wants=True))
    code = seating.open_table(
        player=player,
        level=earlier.level,
        clock=earlier.clock,
        game=earlier.game,
        rules=earlier.agreed_rules,
        previous=earlier,
    )
    store.change(code, partial(steps.start_if_complete, earlier=earlier))
    for avoided in people_avoided_by(player.pk) & {seat.player for seat in earlier.seats if seat.player}:
        store.change(code, partial(sitting.send_away, player=avoided))  # Or it would wait for them.
    return code


def _join(room: Summary, earlier: Summary, player: User, may_add_seat: bool) -> str:
    """Seats the player, unless they are not welcome. Then the room's page says so, and lets them watch."""
    if player.pk in room.removed:
        return room.code
    if seating.is_avoided_by_host(room, player):
        store.change(room.code, partial(sitting.send_away, player=player.pk))
        return room.code
    store.change(earlier.code, partial(steps.want, player=player.pk, wants=True))
    seating.join(code=room.code, player=player, may_add_seat=may_add_seat, former_seat=earlier.seat_of(player.pk))
    store.change(room.code, partial(steps.start_if_complete, earlier=earlier))
    return room.code
