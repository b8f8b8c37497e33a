import re
from dataclasses import replace
from urllib.parse import urlencode

import pytest
from pytest_django.asserts import assertContains, assertRedirects

from accounts.models import User
from games import seating
from games.bots import BOT_NAMES
from games.features.ranked.queries import rating_history
from games.features.reviews.queries import replay_of
from games.models import Match, Rating, RatingChange
from games.protocol.commands import CallLastRound
from games.rules import GAMES
from harness.visitor import code_in
from tests.lobby.test_pages import queries_for
from tests.pages import on_one_line
from tests.reviews.games import played
from tests.tables import (
    casual,
    column,
    finish_on,
    play_round,
    play_to_the_end,
    practice,
    ranked,
    send,
    single_round,
    view,
)

pytestmark = pytest.mark.usefixtures("db")


def history(client, query=""):
    return [each.table.code for each in client.get(f"/players/ana/?{query}").context["history"]]


def test_a_profile_is_found_however_the_name_is_typed(client):
    User.objects.create_user("José Luis")
    assertContains(client.get("/players/JOSE\u0301  luis/"), "No ranked or listed matches yet")
    guest = User.objects.create_guest()
    for name in ("nobody", "%00", guest.username):
        assert client.get(f"/players/{name}/").status_code == 404


def test_an_empty_profile_says_what_to_do_next(client, ana):
    client.force_login(ana)
    assertRedirects(client.get("/me/"), "/players/ana/")
    assertContains(client.get("/players/ana/"), "Play the bots")


def test_a_guest_can_look_back_too(client):
    table = client.post("/play/").url
    play_to_the_end(code_in(table))
    assertContains(client.get("/me/"), table)


def test_others_see_only_ranked_and_listed_matches_and_filters_narrow_them(client, ana, ben):
    guest = User.objects.create_guest()
    private, listed = (
        casual(ana, ben),
        seating.open_table(player=guest, level="easy", clock=0, listed=True, guest_name="Zoë"),
    )
    seating.join(code=listed, player=ana)
    seating.start(code=listed, player=guest.pk)
    alone, rated = practice(ana), ranked(ana)
    for code in (private, listed, alone, rated):
        play_to_the_end(code)
    practice(ana)
    assert history(client) == [rated, listed]
    assert history(client, "opponent=ben") == []
    assert [panel.matches for panel in client.get("/players/ana/").context["statistics"]] == [1, 1]

    client.force_login(ana)
    assert history(client) == history(client, "kind=poker&page=-3") == [rated, alone, listed, private]
    assert history(client, "kind=Casual") == [listed, private]
    assert history(client, "opponent=+BEN+") == [private]
    assert history(client, "opponent=ZOË") == history(client, "opponent=Zoë (guest)") == [listed]
    assert history(client, "opponent=ivy&kind=practice") == [alone]
    assert history(client, "opponent=ana") == []


def test_statistics_count_shared_wins_and_forfeits_but_no_single_round(client, four):
    ana = four[0]
    code = ranked(*four)
    finish_on(code, 60, 110, 90, 60)
    seating.leave(code=ranked(ana), player=ana.pk)
    play_round(single_round(ana, 0, replay_of(code, 1, None).play.before(0)))
    client.force_login(ana)
    page = client.get("/players/ana/")
    won = int(view(code)["scores"][0][0] == 0)
    [panel] = page.context["statistics"]
    assert (panel.kind, panel.matches, panel.places) == ("ranked", 2, [1, 0, 0, 1])
    assert (panel.rounds, panel.rounds_won, panel.penalty) == (1, won, 60)
    assert [seat.note for seat in page.context["history"]] == ["forfeited", ""]
    assert [value for _, value in page.context["rating_history"]] == [
        1500 + column(code, "rating_change")[0],
        Rating.objects.get(player=ana).shown,
    ]


def test_a_long_history_is_paged_and_sampled_with_no_more_queries(client, ana):
    counts = set()
    for number in range(105):
        seating.leave(code=ranked(ana), player=ana.pk)
        if number in (0, 104):
            counts.add(queries_for(client, "/players/ana/"))
    assert len(counts) == 1
    assertContains(client.get("/players/ana/?kind=ranked&page=99"), "?kind=ranked&amp;page=5")
    sampled = rating_history(Rating.objects.get())
    assert (len(sampled), sampled[-1][1]) == (35, round(RatingChange.objects.latest("number").mu_after))


def test_part_of_a_name_finds_an_opponent_as_they_are_shown(client, ana, ben):
    zoe, guest = User.objects.create_user("Zoë Smith"), User.objects.create_guest()
    codes = with_zoe, with_guest, with_deleted = casual(ana, zoe, ben), casual(ana, zoe, guest), casual(ana, ben)
    for code in codes:
        play_to_the_end(code)
    ben.delete()
    client.force_login(ana)
    for typed, found in {
        "zoë": [with_guest, with_zoe],
        "SMITH": [with_guest, with_zoe],
        "Guest #3": [with_guest],
        "guest": [with_guest],
        "Guest #2": [],
        "deleted": [with_deleted, with_zoe],
        BOT_NAMES[2][1:]: [with_deleted],
        "%": [],
    }.items():
        assert history(client, urlencode({"opponent": typed})) == found, typed


def headings(page):
    panels = re.findall(r'<div class="panel">\s*<h2>(.*?)</h2>', page.text, re.DOTALL)
    return [" ".join(re.sub("<[^>]*>", "", heading).split()) for heading in panels]


def test_the_history_names_each_game_and_filters_by_it(client, ana):
    six = played(ana, "fan_tan", replace(GAMES["fan_tan"], players=6, ace_high=True, rounds=1))
    play_to_the_end(classic := practice(ana))
    client.force_login(ana)
    assert "Fan Tan · 6 players · 1 round · Aces high" in on_one_line(client.get("/players/ana/"))
    assert history(client, "game=Fan_Tan") == history(client, f"opponent={BOT_NAMES[5]}") == [six]
    assert history(client, "game=classic&kind=practice") == [classic]
    assert history(client, "game=poker") == [classic, six]
    assertContains(client.get("/players/ana/?game=ristiseiska"), "No match fits that")


def test_only_matches_with_the_same_rules_and_length_are_added_up(client, ana):
    client.force_login(ana)
    play_to_the_end(oldest := practice(ana))
    play_to_the_end(older := practice(ana))
    Match.objects.filter(code=oldest).update(rules={})
    Match.objects.filter(code=older).update(rules={"players": 4, "target": 100})
    play_to_the_end(practice(ana))
    assert headings(client.get("/players/ana/")) == ["Practice"]
    queries = queries_for(client, "/players/ana/")

    send(cut_short := practice(ana), ana, CallLastRound())
    play_round(cut_short)
    for game, house in [("classic", {"players": 6})] * 2 + [("fan_tan", {"ace_high": True})]:
        played(ana, game, replace(GAMES[game], **house).lasting(rounds=1))
    page = client.get("/players/ana/")
    assert headings(client.get("/players/ana/?statistics=all")) == [
        "Classic Sevens Practice · 4 players · To 100 points",
        "Classic Sevens Practice · 6 players · 1 round",
        "Classic Sevens Practice · 4 players · 1 round",
        "Fan Tan Practice · 4 players · 1 round · Aces high",
    ]
    assert [(each.matches, len(each.places)) for each in page.context["statistics"]] == [(3, 4), (2, 6), (1, 4), (1, 4)]
    assertContains(page, "1 more set of statistics")
    assertContains(page, 'class="places"', 3)
    assertContains(page, "cut short", count=1)
    assert len(headings(client.get("/players/ana/?game=fan_tan"))) == 1
    assert queries_for(client, "/players/ana/") == queries


def test_an_empty_profile_offers_the_remembered_game(client, ana):
    seating.remember_game(player=ana.pk, game="badam_satti", rules=replace(GAMES["badam_satti"], players=5))
    client.force_login(ana)
    for field in ('name="game" value="badam_satti"', 'name="players" value="5"'):
        assertContains(client.get("/players/ana/"), field)
