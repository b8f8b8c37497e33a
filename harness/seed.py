"""Seats players for, and audits, load and fault tests. Runs inside `sevens shell`, by way of `Site.seed`."""

import secrets
from datetime import timedelta
from itertools import chain
from random import Random
from typing import Any

from django.conf import settings
from django.db import connection, transaction
from django.db.models import F, Sum
from django.test import Client
from django.test.utils import CaptureQueriesContext
from django.utils import timezone

from accounts.models import User
from games import hooks, presence, seating, store
from games.calls import calls_for
from games.features.clubs.actions import found
from games.features.clubs.models import Night, Result
from games.features.clubs.nights import actions as nights
from games.features.daily.actions import start
from games.features.daily.models import Attempt
from games.features.friends.models import Friendship
from games.features.ranked import actions as queue
from games.features.ranked.formats import RANKED
from games.features.ranked.queries import ranked_table_of
from games.features.reviews.queries import record_of
from games.match.change import Change
from games.match.formats import PRACTICE
from games.match.secrecy import Secrets
from games.match.steps import progress
from games.match.terms import Level, MadeBy, Phase, Presence
from games.models import Heartbeat, Match, SeatRow
from games.models.hidden import RoundRow, SecretRow
from games.rules import CLASSIC, Chosen
from games.store.moves import stored_moves
from harness.services import eventually
from infra.days import A_DAY, today


def signed_in(count: int) -> tuple[list[User], list[str]]:
    players, sessions = [User.objects.create_user(f"load {secrets.randbelow(10**15)}") for _ in range(count)], []
    for player in players:
        client = Client()
        client.force_login(player)
        sessions.append(str(client.session.session_key))
    return players, sessions


@transaction.atomic
def friends_in_a_ring(count: int, friends: int) -> list[tuple[str, str]]:
    """Gives the names and sessions of people who are each the friend of their nearest, on both sides."""
    players, sessions = signed_in(count)
    steps = [step for step in range(-friends // 2, friends // 2 + 1) if step]
    pairs = ((player, players[(at + step) % count]) for at, player in enumerate(players) for step in steps)
    Friendship.objects.bulk_create(
        (Friendship(player=one, friend=other, is_accepted=True) for one, other in pairs), 2000
    )
    return [(player.username, session) for player, session in zip(players, sessions, strict=True)]


def queries_to_come_online() -> dict[int, int]:
    """Counts the queries that a personal socket makes for its player, for the first player and for a new one."""
    counts = {}
    for player in (User.objects.earliest("pk"), *signed_in(1)[0]):
        with CaptureQueriesContext(connection) as made:
            presence.note_open(player.pk)
            hooks.player_online.send(None, player=player)
            calls_for(player.pk)
        counts[player.friendships.count()] = len(made)
    return counts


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


@transaction.atomic
def scored_rounds(count: int) -> list[list[str]]:
    """For that many people: a session, and the code of a practice match with one round played at random."""

    def play(change: Change) -> Change:
        while seat := change.table.to_move:
            move = rng.choice(change.whole.seat_view(seat.position).legal)
            change = progress.take_turn(change, seat.position, move, MadeBy.BOT if seat.is_bot else MadeBy.PLAYER)
        return change

    (players, sessions), rng = signed_in(count), Random(0)
    codes = [
        store.change(seating.start_alone(PRACTICE, player=it, level=Level.EASY), play).table.code for it in players
    ]
    return list(map(list, zip(sessions, codes, strict=True)))


@transaction.atomic
def session_cookie() -> str:
    return settings.SESSION_COOKIE_NAME


def twin_matches() -> list[list[str]]:
    """Gives a session and a code for each of two practice matches that have the same deals."""
    players, sessions = signed_in(2)
    luck = Secrets()
    codes = [seating.start_alone(PRACTICE, player=player, level=Level.MEDIUM, secrets=luck) for player in players]
    return [list(each) for each in zip(sessions, codes, strict=True)]


def daily(spare: int = 0) -> dict[str, list[str]]:
    """Today's deal, and then those of the days before."""
    [player], sessions = signed_in(1)
    return {
        "codes": [start(player=player, when=today() - ago * A_DAY) for ago in range(spare + 1)],
        "sessions": sessions,
    }


@transaction.atomic
def night(games: int) -> dict[str, Any]:
    """Four people, the first of whom is its organiser. No game has started."""
    players, sessions = signed_in(4)
    chosen = Chosen(rules=CLASSIC.lasting(rounds=1))
    club = found(player=players[0], name="The drill", chosen=chosen)
    opened = nights.open_night(club=club, player=players[0], chosen=chosen, games=games, clock=30)
    for player in players:
        nights.join(night=opened, player=player)
    return {"night": opened.code, "games": games, "codes": [], "sessions": sessions}


def _started(players: list[User], clock: int) -> str:
    host, *others = players
    code = seating.open_table(player=host, level=Level.HARD, clock=clock, listed=False)
    for player in others:
        seating.join(code=code, player=player)
    seating.start(code=code, player=host.pk)
    return code


def lateness_of_a_time_out(code: str, after: float) -> float:
    """Moves a table's past back until its clock has that many seconds left, and waits for it to run out."""
    match, due_at = Match.objects.filter(code=code), timezone.now() + timedelta(seconds=after)
    back = (match.get().due_at or due_at) - due_at
    Heartbeat.objects.update(up_since=F("up_since") - back)
    match.update(waiting_since=F("waiting_since") - back, due_at=due_at)
    eventually(match.filter(seats__timeouts__gt=0).exists, seconds=after + 30)
    return (timezone.now() - due_at).total_seconds()


def all_secrets() -> list[str]:
    """Lists everything from which a deal or a bot's luck follows."""
    return [*chain(*SecretRow.objects.values_list("secret", "salt")), *RoundRow.objects.values_list("seed", flat=True)]


def audit() -> dict[str, Any]:
    """What a fault drill checks, straight from the database."""
    ranked_seats = SeatRow.objects.filter(match__format=RANKED.name).exclude(presence=Presence.BOT)
    tables = store.summaries(Match.objects.all())
    # As a player sees them, since a daily deal is hidden from others.
    rounds = {table.id: store.scored_rounds([table], table.people[0].player)[table.id] for table in tables}
    codes = {table.id: table.code for table in tables}
    return {
        "moves": [(codes[it.match], it.round, it.number, it.code) for it in stored_moves(RoundRow.objects.all())],
        "records": {table.code: record_of(table, rounds[table.id]) for table in tables},
        "unfinished": Match.objects.exclude(phase=Phase.FINISHED).count(),
        "ranked_seats": ranked_seats.count(),
        "rated_once": sum(
            seat.player.rating.matches == 1 and seat.player.rating.mu == seat.rating_change.mu_after
            for seat in ranked_seats.filter(rating_change__isnull=False)
            if seat.player
        ),
        "unscored_tries": sum(
            each.total != each.match.seats.get(player=each.player).total for each in Attempt.objects.all()
        ),
        "wrong_nights": sum(
            list(
                Result.objects.filter(table__night=each)
                .values_list("table__game")
                .annotate(Sum("share"))
                .order_by("table__game")
            )
            != [(game, 2 * Result.WHOLE) for game in range(1, each.games + 1)]
            for each in Night.objects.all()
        ),
        "timeouts": SeatRow.objects.aggregate(all=Sum("timeouts"))["all"],
        "late": {
            table.code: [
                (it.made_at.timestamp(), it.seat, it.code, it.made_by)
                for it in stored_moves(RoundRow.objects.filter(match=table.id))
            ]
            for table in tables
            if any(seat.timeouts for seat in table.seats)
        },
    }
