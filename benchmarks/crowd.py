"""Fills a site for `benchmarks.pages`, and counts the queries of its pages. Runs inside `sevens shell`."""

import json
from random import Random

from django.db import connection, transaction
from django.test import Client
from django.test.utils import CaptureQueriesContext

from accounts.models import User
from games.actions import tables
from games.models import Clock, Level, Match, Rating

PATHS = ("/lobby/", "/lobby/?page=50", "/leaderboard/", "/leaderboard/?page=1000", "/leaderboard/?page=2000")


@transaction.atomic
def grow_to(open_tables: int, players: int) -> None:
    rng = Random(players)
    names = [f"player {number}" for number in range(User.objects.count(), players)]
    new = User.objects.bulk_create([User(username=name, name_key=name, name_look=name) for name in names], 2000)
    ratings = [Rating(player=player, mu=rng.gauss(1500, 80), matches=rng.randint(1, 90)) for player in new]
    Rating.objects.bulk_create(ratings, 2000)
    for _ in range(open_tables - Match.objects.count()):
        code = tables.open_table(player=new.pop(), level=Level.MEDIUM, clock=Clock.THIRTY, listed=True)
        for _ in range(rng.randint(0, 2)):
            tables.join(code=code, player=new.pop())


def report() -> None:
    """As the lowest player on the leaderboard, whose own row costs the most to find."""
    connection.cursor().execute("ANALYZE")
    client, queries = Client(headers={"host": "localhost"}), {}
    client.force_login(Rating.objects.select_related("player").order_by("-provisional", "mu")[0].player)
    for path in PATHS:
        with CaptureQueriesContext(connection) as made:
            client.get(path)
        queries[path] = len(made)
    print(json.dumps({"session": client.cookies["sessionid"].value, "queries": queries}))
