"""Seats players for, and audits, load and fault tests. Runs inside `sevens shell`, by way of `Site.seed`."""

import secrets
from typing import Any

from django.db import transaction
from django.db.models import Sum
from django.test import Client

from accounts.models import User
from games import store
from games.lobby import actions as lobby
from games.match.formats import RANKED
from games.match.terms import Level, Phase, Presence
from games.models import Match, MoveRow, SeatRow
from games.ranked import actions as queue
from games.ranked.queries import ranked_table_of
from games.reviews.queries import record_of


def signed_in(count: int) -> tuple[list[User], list[str]]:
    players, sessions = [User.objects.create_user(f"load {secrets.randbelow(10**15)}") for _ in range(count)], []
    for player in players:
        client = Client()
        client.force_login(player)
        sessions.append(client.cookies["sessionid"].value)
    return players, sessions


@transaction.atomic
def casual(people: int = 4, matches: int = 1, clock: int = 0, spare: int = 0) -> dict[str, list[str]]:
    """Spare matches come last and have no clock, since nobody is at them yet."""
    players, sessions = signed_in(people)
    return {"codes": [_started(players, each) for each in [clock] * matches + [0] * spare], "sessions": sessions}


@transaction.atomic
def ranked(people: int, spare: int = 0) -> dict[str, list[str]]:
    """Four, or one with bots."""
    players, sessions = signed_in(people)
    for player in players:
        queue.join(player=player, wait_for_people=True)
    queue.start_with_bots(player=players[0])
    codes = [ranked_table_of(players[0]) or "", *(_started(players, 0) for _ in range(spare))]
    return {"codes": codes, "sessions": sessions}


def _started(players: list[User], clock: int) -> str:
    host, *others = players
    code = lobby.open_table(player=host, level=Level.HARD, clock=clock, listed=False)
    for player in others:
        lobby.join(code=code, player=player)
    lobby.start(code=code, player=host.pk)
    return code


def audit() -> dict[str, Any]:
    """What a fault drill checks, straight from the database."""
    ranked_seats = SeatRow.objects.filter(match__format=RANKED.name).exclude(presence=Presence.BOT)
    tables = store.summaries(Match.objects.all())
    rounds = store.scored_rounds(tables, None)
    return {
        "moves": list(MoveRow.objects.values_list("round__match__code", "round__number", "index", "code")),
        "records": {table.code: record_of(table, rounds[table.id]) for table in tables},
        "unfinished": Match.objects.exclude(phase=Phase.FINISHED).count(),
        "ranked_seats": ranked_seats.count(),
        "rated_once": sum(
            seat.player.rating.matches == 1 and seat.player.rating.mu == seat.rating_change.mu_after
            for seat in ranked_seats.filter(rating_change__isnull=False)
            if seat.player
        ),
        "timeouts": SeatRow.objects.aggregate(all=Sum("timeouts"))["all"],
    }
