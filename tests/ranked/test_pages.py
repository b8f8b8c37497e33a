import re
from random import Random

import pytest
from django.test import Client
from pytest_django.asserts import assertContains, assertNotContains, assertRedirects

from accounts.models import User
from games import hooks
from games.calls import calls_for
from games.features.ranked import actions as queue
from games.features.ranked.leaderboard import Leaderboard
from games.features.ranked.models import Ticket
from games.features.ranked.queries import ranked_table_of, waiting
from games.models import Match, Rating
from tests.lobby.test_pages import queries_for
from tests.tables import play_to_the_end, ranked

pytestmark = pytest.mark.usefixtures("db")


def rated(name, mu, matches):
    return Rating.objects.create(player=User.objects.create_user(name), mu=mu, matches=matches).player


def lines(page):
    return [(row.rank, row.rating.player.username) for row in page.context["rows"]]


@pytest.mark.parametrize("action", ["join", "start"])
def test_the_queue_is_for_accounts(client, action):
    client.post("/play/")
    assertContains(client.get("/ranked/"), "A rating needs an account")
    assertRedirects(client.post(f"/ranked/{action}/"), "/accounts/login/?next=/ranked/")
    assert (Ticket.objects.count(), Match.objects.count()) == (0, 1)


def test_the_queues_page_counts_those_waiting_and_then_leads_to_the_table(client, ana):
    client.force_login(ana)
    assertContains(client.post("/ranked/join/", follow=True), "1</b> player waiting, counting you")
    assertContains(client.post("/ranked/join/", {"wait_for_people": "on"}, follow=True), "when there are four")
    assertContains(client.post("/ranked/leave/", follow=True), "0</b> players waiting")
    table = client.post("/ranked/start/").url
    assertRedirects(client.get("/ranked/"), table)


def test_leaving_a_ranked_match_costs_what_the_page_said(client, ana):
    client.force_login(ana)
    code = ranked(ana)
    assertContains(client.get(f"/tables/{code}/"), "from 1500 to 1476")
    assertContains(client.post(f"/tables/{code}/leave/", follow=True), "Your rating is now 1476 (-24)")
    assertNotContains(client.post(f"/tables/{code}/leave/", follow=True), "You forfeited")
    assertNotContains(client.get(f"/tables/{code}/"), "counts as last")
    assertContains(Client().get(f"/tables/{code}/"), 'forfeited, which counts as last: <b class="down">-24</b>')


def test_the_result_shows_each_change(client, four):
    code = ranked(*four)
    play_to_the_end(code)
    page = client.get(f"/tables/{code}/")
    for seat in page.context["view"]["seats"]:
        assertContains(page, f">{seat['rating'] - 1500:+}</b>")


def test_provisional_players_are_ranked_and_marked_around_the_hard_bot(client):
    assertContains(client.get("/leaderboard/"), "Nobody has finished")
    assertContains(client.get("/leaderboard/"), "fixed rating", 1)
    for name, mu, matches in [("new", 1700, 29), ("second", 1490, 30), ("first", 1600, 90), ("cheat", 1900, 50)]:
        rated(name, mu, matches)
    User.objects.filter(username="cheat").update(is_active=False)
    page = client.get("/leaderboard/")
    assert lines(page) == [(1, "new"), (2, "first"), (3, "second")]
    assertContains(page, "<small>provisional</small>", 1)
    assert re.findall("<bdi>(\\w+)|fixed rating", page.text) == ["new", "", "first", "second"]
    client.force_login(User.objects.get(username="first"))
    assertContains(client.get("/leaderboard/"), "1 more point takes you past the Hard bot")


def test_a_player_has_no_rank_until_five_matches_and_is_listed_below_those_who_have(client):
    client.force_login(rated("lucky", 1700, 4))
    assert lines(client.get("/leaderboard/")) == [(None, "lucky")]
    rated("once", 1476, 1), rated("steady", 1450, 5)
    page = client.get("/leaderboard/")
    assert lines(page) == [(1, "steady"), (None, "lucky"), (None, "once")]
    assert re.findall("<bdi>(\\w+)|fixed rating", page.text)[-4:] == ["", "steady", "lucky", "once"]
    assertContains(page, "1 more match gives you a rank")


def test_every_page_of_the_leaderboard_follows_on_from_the_last(client):
    rng = Random(0)
    for number in range(170):
        mu = rng.choice([1500, 1600.4, 1600.6, rng.uniform(1597, 1604), rng.gauss(1500, 80)])
        rated(f"p{number}", mu, rng.choice([4, 5]))
    User.objects.filter(username__endswith="7").update(is_active=False)
    in_order = list(Rating.objects.filter(player__is_active=True).order_by("-matches", "-mu", "pk"))
    ranks = [line if rating.matches == 5 else None for line, rating in enumerate(in_order, 1)]
    pages = [client.get(f"/leaderboard/?page={number}") for number in range(1, 5)]
    assert [line for page in pages for line in lines(page)] == [
        (rank, rating.player.username) for rank, rating in zip(ranks, in_order, strict=True)
    ]
    assert sum(page.text.count("fixed rating") for page in pages) == 1
    assert pages[0].context["past_hard"] == sum(rating.shown > 1600 and rating.matches == 5 for rating in in_order)
    board = Leaderboard()
    assert [board.row_of(rating.player).line for rating in in_order] == list(range(1, len(in_order) + 1))


def test_a_player_who_practises_keeps_their_place_on_any_page_and_is_told_of_their_table(client, four):
    client.force_login(four[0])
    client.post("/ranked/join/", {"wait_for_people": "on"})
    assertNotContains(client.get("/lobby/"), "You are in the ranked queue")
    table = client.post("/ranked/practise/").url
    assert client.post("/ranked/practise/").url == table
    for path in (table, "/lobby/"):
        assertContains(client.get(path), "You are in the ranked queue")
    client.post("/ranked/closed/")
    assert not waiting().exists()
    hooks.page_open.send(None, player=four[0], topics=frozenset(["practising"]))
    assert waiting().get().player == four[0]
    for player in four[1:]:
        queue.join(player=player, wait_for_people=True)
    seated = f"/tables/{ranked_table_of(four[0])}/"
    assert ([call.url for call in calls_for(four[0].pk)], client.post("/ranked/practise/").url) == ([seated], seated)


def test_the_leaderboard_pages_and_always_shows_your_own_row(client):
    client.force_login(rated("me", 1000, 30))
    few = queries_for(client, "/leaderboard/")
    for number in range(60):
        rated(f"p{number}", 1500 + number // 2, 30)
    assert queries_for(client, "/leaderboard/") == few
    page = client.get("/leaderboard/?page=nonsense")
    assert (len(lines(page)), page.context["own"].rank) == (50, 61)
    assertContains(page, "you, on page 2")
    assert lines(client.get("/leaderboard/?page=99"))[-1] == (61, "me")
