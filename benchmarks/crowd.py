"""Fills a site for the benchmarks, and counts the queries of its pages. Runs inside `sevens shell`."""

import json
from dataclasses import asdict, replace
from datetime import timedelta
from itertools import cycle, product
from math import sin
from random import Random

from django.db import connection, transaction
from django.test import Client
from django.test.utils import CaptureQueriesContext
from django.utils.timezone import now

from accounts.models import User
from games import seating, store
from games.bots.puzzles import starters
from games.bots.reasons.habits import Habit
from games.features.daily import actions as daily
from games.features.daily.comparison import LEADERS
from games.features.daily.formats import DAILY
from games.features.daily.models import Attempt, DailyMatch
from games.features.drills.models import Drill
from games.features.ranked.formats import RANKED
from games.features.reviews.actions import grade
from games.features.reviews.models import Report, Review
from games.match.change import Change
from games.match.deadlines import STEPPED_OUT
from games.match.formats import CASUAL, PRACTICE
from games.match.secrecy import Secrets
from games.match.steps import progress
from games.match.terms import Level, MadeBy, Phase, Presence
from games.models import Match, Rating, RatingChange, SeatRow
from games.models.hidden import RoundRow, SecretRow
from games.protocol.views import codes
from games.rules import CLASSIC, DECK, GAMES, Card, Deck, Game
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
ROUNDS = 8
MISTAKE = {"round": 1, "turn": 5, "played": "7H", "best": "6D"}
RULE_SETS = [
    (game, replace(rules, ace_high=ace_high, six_first=six_first, play_again=play_again))
    for game, rules in GAMES.items()
    if rules.deck is Deck.FRENCH and not rules.has_face_down_moves  # The stored rounds are all alike.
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
        code = seating.open_table(player=new.pop(), level=Level.MEDIUM, clock=30, listed=True)
        for _ in range(rng.randint(0, 2)):
            seating.join(code=code, player=new.pop())


@transaction.atomic
def give_a_past(matches: int) -> None:
    """Finished matches for the visitor, by 40 sets of rules. Each has a report and a drill."""
    player, rng = lowest(), Random(matches)
    rival = User.objects.get(username="player 1")
    code = seating.start_alone(PRACTICE, player=player, level=Level.EASY)
    store.change(code, play_to_the_end)
    played = Match.objects.get(code=code)
    puzzle = next(iter(starters().values())).as_json()
    had = player.seats.filter(ended_at__isnull=False).count()
    for number in range(had, matches):
        kind, ended = (
            rng.choice([PRACTICE, CASUAL, RANKED, RANKED]),
            played.opened_at - timedelta(hours=matches - number),
        )
        alike = {"level": Level.HARD, "phase": Phase.FINISHED, "listed": True}
        game, rules = (Game.CLASSIC, CLASSIC) if kind.is_rated else rng.choice(RULE_SETS)
        match = Match.objects.create(
            format=kind.name, game=game, rules=rules.as_json(), started_at=ended, ended_at=ended, **alike
        )
        SecretRow.objects.create(match=match, **asdict(Secrets()))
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
                rounds=ROUNDS,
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
        mistakes = [MISTAKE | {"habit": rng.choice(list(Habit)), "severity": 5 * rng.random()} for _ in range(8)]
        Report.objects.create(seat=own, accuracy=rng.randint(60, 95), mistakes=mistakes, has_drills=True)
        due_on = rng.choice([None, today() + rng.randint(-7, 7) * A_DAY])
        Drill.objects.create(player=player, key=str(number), puzzle=puzzle, due_on=due_on)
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
        match = Match.objects.create(format=DAILY.name, level=Level.HARD, phase=Phase.FINISHED)
        DailyMatch.objects.create(match=match, day=today())
        result = {"scores": scores, "total": sum(scores), "on_time": True, "on_board": True}
        Attempt.objects.create(day=first.day, player=player, match=match, **result)


def play_to_the_end(change: Change) -> Change:
    while not (table := change.table).has_ended:
        if seat := table.to_move:
            change = progress.take_turn(
                change, seat.position, change.whole.seat_view(seat.position).legal[0], MadeBy.PLAYER
            )
        else:
            change = progress.deal(change)
    return change


@transaction.atomic
def give_rounds() -> None:
    """Every one of the visitor's matches gets its deals and moves."""
    rng = Random(0)
    finished = Match.objects.filter(seats__player=lowest(), phase=Phase.FINISHED)
    for match in finished.exclude(pk__in=RoundRow.objects.values("match")):
        for number in range(1, ROUNDS + 1):
            # Unlike real play, these break the rules. A download only copies them, and they compress no better.
            cards = codes(rng.sample(DECK, len(DECK)))
            hands = [codes(sorted(map(Card.parse, cards[seat::4]))) for seat in range(4)]
            moves = rng.sample(cards[:46] + ["pass"] * 12, 58)
            seed = rng.randbytes(32).hex()
            folded = " ".join(f"{move} {at % 4}p {rng.randrange(3000)}" for at, move in enumerate(moves))
            RoundRow.objects.create(
                match=match, number=number, seed=seed, hands=hands, penalties=[9, 0, 14, 7], folded_moves=folded
            )
    connection.cursor().execute("ANALYZE")


def give_reviews() -> None:
    """The visitor's one real match is graded, and their other rounds get copies of its reviews in turn."""
    match = RoundRow.objects.filter(match__seats__player=lowest()).earliest("pk").match
    own = match.seats.get(player=lowest())
    for number in range(1, own.rounds + 1):
        review, _ = Review.objects.get_or_create(round=number, seat=own)  # A worker may have got there first.
        grade(review_ids=[review.pk])
    real = cycle(Review.objects.filter(seat=own).values("grades", "par", "par_as_dealt"))
    pairs = (
        RoundRow.objects.filter(match__seats__player=lowest())
        .exclude(match=match)
        .values_list("match__seats", "number")
    )
    Review.objects.bulk_create((Review(seat_id=seat, round=number, **next(real)) for seat, number in pairs), 500)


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
    print(json.dumps({"session": client.session.session_key, "queries": queries}))
