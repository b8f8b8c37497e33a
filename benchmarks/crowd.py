"""Fills a site for `benchmarks.pages`, and counts the queries of its pages. Runs inside `sevens shell`."""

import json
from dataclasses import replace
from datetime import timedelta
from itertools import product
from math import sin
from random import Random

from django.db import connection, transaction
from django.test import Client
from django.test.utils import CaptureQueriesContext
from django.utils.timezone import now

from accounts.models import User
from games import store
from games.bots.puzzles import starters
from games.bots.reasons.habits import Habit
from games.daily import actions as daily
from games.daily.comparison import LEADERS
from games.lobby import actions as lobby
from games.match.change import Change
from games.match.deadlines import STEPPED_OUT
from games.match.formats import CASUAL, DAILY, PRACTICE, RANKED
from games.match.steps import progress
from games.match.terms import Level, MadeBy, Phase, Presence
from games.models import Attempt, Drill, Match, MoveRow, Rating, RatingChange, Report, SeatRow
from games.rules import CLASSIC, GAMES, Game
from infra.days import A_DAY, today

PATHS = (
    "/",
    "/daily/",
    "/daily/?page=500",
    "/daily/board.json",
    "/drills/",
    "/lobby/",
    "/lobby/?page=50",
    "/leaderboard/",
    "/leaderboard/?page=1000",
    "/leaderboard/?page=2000",
    *(f"/players/player 0/{query}" for query in ("", "?page=250", "?game=fan_tan", "?kind=ranked&opponent=player 1")),
)
MISTAKE = {"round": 1, "turn": 5, "played": "7H", "best": "6D"}
RULE_SETS = [
    (game, replace(rules, ace_high=ace_high, six_first=six_first, play_again=play_again))
    for game, rules in GAMES.items()
    for ace_high, six_first, play_again in product((False, True), repeat=3)
]


@transaction.atomic
def grow_to(open_tables: int, players: int) -> None:
    rng = Random(players)
    names = [f"player {number}" for number in range(User.objects.count(), players)]
    new = User.objects.bulk_create([User(username=name, name_key=name, name_look=name) for name in names], 2000)
    ratings = [Rating(player=player, mu=rng.gauss(1500, 80), matches=rng.randint(1, 90)) for player in new]
    Rating.objects.bulk_create(ratings, 2000)
    for _ in range(open_tables - Match.objects.filter(phase=Phase.WAITING).count()):
        code = lobby.open_table(player=new.pop(), level=Level.MEDIUM, clock=30, listed=True)
        for _ in range(rng.randint(0, 2)):
            lobby.join(code=code, player=new.pop())


@transaction.atomic
def give_a_past(matches: int) -> None:
    """Finished matches for the visitor, by 40 sets of rules. Each has a report and a drill.

    One in fifty has the rounds of one really played.
    """
    player, rng = lowest(), Random(matches)
    rival = User.objects.get(username="player 1")
    code = lobby.start_alone(PRACTICE, player=player, level=Level.EASY)
    store.change(code, play_to_the_end)
    played = Match.objects.get(code=code)
    puzzle = next(iter(starters().values())).as_json()
    had = player.seats.filter(ended_at__isnull=False).count()
    for number in range(had, matches):
        kind, ended = (
            rng.choice([PRACTICE, CASUAL, RANKED, RANKED]),
            played.opened_at - timedelta(hours=matches - number),
        )
        alike = {"level": Level.HARD, "phase": Phase.FINISHED, "listed": True, "secrets": played.secrets}
        has_rounds = number % 50 == 0
        game, rules = (Game.CLASSIC, CLASSIC) if kind.is_rated or has_rounds else rng.choice(RULE_SETS)
        match = Match.objects.create(
            format=kind.name, game=game, rules=rules.as_json(), started_at=ended, ended_at=ended, **alike
        )
        people = [player, rival if number % 3 == 0 else None, None, None]
        own, *_ = SeatRow.objects.bulk_create(
            SeatRow(
                match=match,
                position=at,
                player=who,
                presence=Presence.PRESENT if who else Presence.BOT,
                ended_at=ended,
                place=place,
                total=30 * place,
                rounds=8,
                rounds_won=2,
            )
            for at, (who, place) in enumerate(zip(people, rng.sample(range(1, 5), 4), strict=True))
        )
        if kind.is_rated:
            count = RatingChange.objects.count() + 1
            mu = 1500 + 80 * sin(count / 700) + rng.gauss(0, 8)
            RatingChange.objects.create(
                seat=own, number=count, mu_before=1500, sigma_before=50, mu_after=mu, made_at=ended
            )
        mistakes = [MISTAKE | {"habit": rng.choice(list(Habit)), "chance": rng.random() / 20} for _ in range(8)]
        Report.objects.create(seat=own, accuracy=rng.randint(60, 95), mistakes=mistakes, has_drills=True)
        due_on = rng.choice([None, today() + rng.randint(-7, 7) * A_DAY])
        Drill.objects.create(player=player, key=str(number), puzzle=puzzle, due_on=due_on)
        if has_rounds:
            copy_rounds(played, match)
    Rating.objects.filter(player=player).update(matches=RatingChange.objects.count(), mu=0)


@transaction.atomic
def fill_today(results: int) -> None:
    """The visitor and the leaders, whose rounds the page reads, have really played. The rest have only a result."""
    rng, players = Random(results), User.objects.filter(attempts=None).order_by("pk")
    for player in [] if Attempt.objects.exists() else players[: LEADERS + 1]:
        store.change(daily.start(player=player, when=today()), play_to_the_end)
    daily.find_par(when=today())
    first, *_ = Attempt.objects.select_related("match").order_by("pk")
    for player in players.all()[: results - Attempt.objects.count()]:
        scores = [points + rng.randint(1, 30) for points in first.scores or []]
        match = Match.objects.create(
            format=DAILY.name, level=Level.HARD, phase=Phase.FINISHED, secrets=first.match.secrets
        )
        result = {"scores": scores, "total": sum(scores), "on_time": True, "on_board": True}
        Attempt.objects.create(day=first.day, player=player, match=match, **result)


def play_to_the_end(change: Change) -> Change:
    while not (table := change.table).has_ended:
        if seat := table.to_move:
            change = progress.take_turn(change, seat.position, table.seat_view(seat.position).legal[0], MadeBy.PLAYER)
        else:
            change = progress.deal(change)
    return change


def copy_rounds(played: Match, match: Match) -> None:
    for old in played.rounds.all():
        new = match.rounds.create(number=old.number, seed=old.seed, hands=old.hands, penalties=old.penalties)
        MoveRow.objects.bulk_create(
            MoveRow(round=new, **move) for move in old.moves.values("index", "seat", "code", "made_by")
        )


def lowest() -> User:
    """Who visits the pages: rated so low that their own row on the leaderboard is among the costliest to find."""
    return User.objects.get(username="player 0")


def report() -> None:
    # As if every room's page were open. Otherwise a worker would be marking their people away as we measure.
    Match.objects.filter(phase=Phase.WAITING).update(waiting_since=now(), due_at=now() + STEPPED_OUT)
    connection.cursor().execute("ANALYZE")
    client, queries = Client(headers={"host": "localhost"}), {}
    client.force_login(lowest())
    for path in PATHS:
        with CaptureQueriesContext(connection) as made:
            client.get(path)
        queries[path] = len(made)
    print(json.dumps({"session": client.cookies["sessionid"].value, "queries": queries}))
