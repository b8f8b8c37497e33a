"""Keeps rematches true to who still wants them."""

from contextlib import suppress
from functools import partial

from django.db import transaction

from games import store
from games.lobby.actions import withdraw_from_rematches
from games.match.events import GotUp, MatchStarted
from games.match.public import PublicTable
from games.match.steps import seating
from games.models import Match
from games.rules import Refused


@store.on(MatchStarted)
def withdraw_the_players(event: MatchStarted, table: PublicTable) -> None:
    for seat in table.people:
        withdraw_from_rematches(seat.player)


@store.on(GotUp)
def take_back_the_request(event: GotUp, table: PublicTable) -> None:
    if table.rematch_of and (earlier := Match.objects.filter(pk=table.rematch_of).first()):

        def take_back() -> None:
            with suppress(Match.DoesNotExist, Refused):
                store.change(earlier.code, partial(seating.want_rematch, player=event.player, wants=False))

        transaction.on_commit(take_back, robust=True)
