"""Keeps rematches true to who still wants them."""

from contextlib import suppress
from functools import partial

from django.db import transaction

from games import store
from games.features.lobby.actions import withdraw_from_rematches
from games.features.lobby.queries import match_before
from games.match.change import Step
from games.match.events import GotUp, MatchStarted
from games.match.public import PublicTable
from games.match.steps import rematches
from games.models import Match
from games.rules import Refused


@store.on(MatchStarted)
def withdraw_the_players(event: MatchStarted, table: PublicTable) -> None:
    withdraw_from_rematches(*(seat.player for seat in table.people))


@store.on(MatchStarted)
def tell_those_left_out(event: MatchStarted, table: PublicTable) -> None:
    if (earlier := match_before(table)) and not all(table.seat_of(seat.player) for seat in earlier.people):
        _change_afterwards(earlier.code, rematches.close)


@store.on(GotUp)
def take_back_the_request(event: GotUp, table: PublicTable) -> None:
    if earlier := match_before(table):
        _change_afterwards(earlier.code, partial(rematches.want, player=event.player, wants=False))


def _change_afterwards(code: str, step: Step) -> None:
    """A match is locked before its rematch, never after."""

    def change() -> None:
        with suppress(Match.DoesNotExist, Refused):
            store.change(code, step)

    transaction.on_commit(change, robust=True)
