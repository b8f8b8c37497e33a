"""Keeps rematches true to who still wants them."""

from functools import partial
from typing import Any

from django.db import transaction
from django.dispatch import receiver

from accounts import hooks as account_hooks
from accounts.models import User
from games import hooks, live, store
from games.calls import Call
from games.features.rematches import steps
from games.features.rematches.actions import change_after_commit, withdraw
from games.features.rematches.calls import calls_for
from games.match.events import GotUp, LineUpChanged, MatchStarted, SatDown
from games.match.public import PublicTable, Summary
from games.match.seat import Seat
from games.match.terms import Phase
from games.models import Match, SeatRow


@receiver(hooks.reserved_seats)
def reserve_for_the_invited(room: Summary, **kwargs: Any) -> list[Seat]:
    earlier = store.summary_by_id(room.previous)
    return steps.still_invited(room, earlier) if earlier else []


@receiver(hooks.match_event, sender=SatDown)
def take_a_seat_for_a_yes(event: SatDown, table: PublicTable, **kwargs: Any) -> None:
    """Counts somebody who sits down by the rematch's link as having accepted it."""
    earlier = store.summary_by_id(table.previous)
    seat = earlier and earlier.seat_of(event.player)
    if earlier and seat and not seat.ready:
        change_after_commit(earlier.code, partial(steps.want, player=event.player, wants=True))
        change_after_commit(table.code, partial(steps.start_if_complete, earlier=earlier))


@receiver(hooks.match_event, sender=GotUp)
def take_back_the_request(event: GotUp, table: PublicTable, **kwargs: Any) -> None:
    if earlier := store.summary_by_id(table.previous):
        change_after_commit(earlier.code, partial(steps.want, player=event.player, wants=False))


@receiver(hooks.match_event, sender=MatchStarted)
def settle_the_requests(table: PublicTable, **kwargs: Any) -> None:
    if not table.is_slow:
        withdraw(*(seat.player for seat in table.people))
    earlier = store.summary_by_id(table.previous)
    if earlier and not all(table.seat_of(seat.player) for seat in earlier.people):
        change_after_commit(earlier.code, steps.close)  # Those who were left out see that it has gone.


@receiver(hooks.match_event, sender=LineUpChanged)
def tell_the_invited(table: PublicTable, **kwargs: Any) -> None:
    if table.previous and table.started_at in (None, table.changed_at):
        live.refresh_calls(*SeatRow.objects.filter(match=table.previous).values_list("player", flat=True))


@receiver(hooks.calls)
def call_the_invited(player_id: int, **kwargs: Any) -> list[Call]:
    return list(calls_for(player_id))


@receiver([hooks.seated, hooks.seeking_strangers])
def withdraw_from_any_other(player: User, code: str = "", **kwargs: Any) -> None:
    withdraw(player.pk, besides=code)


@receiver(account_hooks.deleting)
def stop_waiting_for_the_player(player: User, **kwargs: Any) -> None:
    """Starts any rematch that waits for nobody but a player who is being deleted."""
    rooms = list(Match.objects.filter(phase=Phase.WAITING, previous__seats__player=player))

    def start_those_complete() -> None:
        for room in rooms:
            if earlier := store.summary_by_id(room.previous_id):
                change_after_commit(room.code, partial(steps.start_if_complete, earlier=earlier))

    transaction.on_commit(start_those_complete, robust=True)
