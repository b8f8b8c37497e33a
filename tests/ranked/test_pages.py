import pytest
from django.test import Client
from pytest_django.asserts import assertContains, assertNotContains, assertRedirects

from accounts.models import User
from games.models import Match, Rating, Ticket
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


def test_provisional_players_are_listed_marked_and_unnumbered(client):
    assertContains(client.get("/leaderboard/"), "Nobody has finished")
    for name, mu, matches in [("new", 1700, 29), ("second", 1490, 30), ("first", 1600, 90), ("cheat", 1900, 50)]:
        rated(name, mu, matches)
    User.objects.filter(username="cheat").update(is_active=False)
    page = client.get("/leaderboard/")
    assert lines(page) == [(1, "first"), (2, "second"), (None, "new")]
    assertContains(page, "<small>provisional</small>", 1)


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
