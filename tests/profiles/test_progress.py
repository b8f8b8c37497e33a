from dataclasses import replace
from unittest import mock

import pytest
from django.test import Client
from pytest_django.asserts import assertContains, assertNotContains

from games import live, store
from games.features.profiles.views import GRADED_AT_ONCE
from games.features.reviews.models import Report
from games.models import Match
from games.rules import CLASSIC, GAMES
from games.seating import leave
from tests.lobby.test_pages import queries_for
from tests.reviews.games import played
from tests.tables import casual, deal_next, play_round, play_to_the_end, practice, ranked


@pytest.fixture
def client(client, ana):
    client.force_login(ana)
    return client


def finished(player, game="classic"):
    return played(player, game, GAMES[game].lasting(rounds=1))


def reported(player, accuracy, game="classic", **habits):
    """Each habit is given as the severities of its mistakes."""
    code = finished(player, game)
    mistakes = [
        {"round": 1, "turn": 5, "played": "7H", "best": "6D", "habit": habit, "severity": severity}
        for habit, severities in habits.items()
        for severity in severities
    ]
    Report.objects.create(seat=player.seats.get(match__code=code), accuracy=accuracy, mistakes=mistakes)
    return code


def test_the_chart_has_one_game_and_no_assisted_match(client, ana):
    reported(ana, 60), reported(ana, 81)
    few = queries_for(client, "/players/ana/")
    reported(ana, 10, "fan_tan"), reported(ana, None)
    Match.objects.filter(code=reported(ana, 100)).update(assisted=True)
    assert client.get("/players/ana/").context["progress"].accuracies == [60, 81]
    assert client.get("/players/ana/?game=fan_tan").context["progress"].accuracies == [10]
    assert queries_for(client, "/players/ana/") == few
    assertNotContains(Client().get("/players/ana/"), "accuracy")


def test_a_habit_is_named_by_its_cost_and_only_once_it_has_been_seen_enough(client, ana):
    reported(ana, 70, early_seven=[0.05] * 5, far_cards=[0.01] * 9, other=[0.9] * 9)
    worst = reported(ana, 70, early_seven=[0.2], far_cards=[0.01], other=[0.9])
    assertNotContains(client.get("/players/ana/"), "costliest habit")
    reported(ana, 70, early_seven=[0.01], far_cards=[0.01], other=[0.9])
    page = client.get("/players/ana/")
    for words in (
        "Opening a suit too early",
        "7 of your 29 mistakes",
        f'/tables/{worst}/rounds/1/?turn=5">7♥, where 6♦',
    ):
        assertContains(page, words)
    Match.objects.update(listed=True)
    others = Client().get("/players/ana/")
    assertContains(others, "70%</b> accuracy")
    assertNotContains(others, "habit")


def test_a_players_own_visit_has_their_ungraded_matches_graded(client, ana, run_tasks):
    finished(ana)
    Match.objects.update(listed=True)
    Client().get("/players/ana/")
    run_tasks()
    assert not Report.objects.exists()
    client.get("/players/ana/")
    run_tasks()
    assertContains(client.get("/players/ana/"), "accuracy in 1 recent match of Classic")


def test_a_profile_waits_for_the_judge_until_every_match_is_graded(client, ana, run_tasks):
    for _ in range(GRADED_AT_ONCE + 1):
        played(ana, "classic", CLASSIC.lasting(rounds=1))
    topic = f"findings.{ana.pk}"
    for waiting in ("4 matches", "1 match"):
        page = client.get("/players/ana/")
        assertContains(page, f"is grading {waiting} of yours")
        assertContains(page, f'data-topic="{topic}"')
        with mock.patch.object(live, "publish") as publish:
            run_tasks()
        publish.assert_any_call(topic)
    assertContains(page := client.get("/players/ana/"), "accuracy over 4 recent matches")
    assertNotContains(page, topic)


@pytest.mark.parametrize(
    ("how", "in_statistics", "why"),
    [
        ("assisted", 0, "had hints or Undo"),
        ("repeated", 0, "had already tried this deal"),
        ("abandoned", 0, "did not finish this match"),
        ("finished by a bot", 0, "did not finish this match"),
        ("forfeited", 1, "A forfeit counts as last"),
    ],
)
def test_a_match_that_does_not_count_says_why(client, ana, ben, run_tasks, how, in_statistics, why):
    if how in ("assisted", "repeated"):
        code = finished(ana)
        store.change(code, lambda it: it.to(replace(it.table, assisted=how == "assisted", is_repeat=how == "repeated")))
    else:
        play_round(
            code := ranked(ana) if how == "forfeited" else practice(ana) if how == "abandoned" else casual(ana, ben)
        )
        leave(code=code, player=ana.pk)
    if how == "finished by a bot":
        deal_next(code)
        play_to_the_end(code)
    client.get(f"/tables/{code}/report/")
    run_tasks(1)
    assertContains(client.get(f"/tables/{code}/report/"), why)
    profile = client.get("/players/ana/")
    assert (len(profile.context["statistics"]), profile.context["progress"].latest) == (in_statistics, [])
    assertContains(profile, "not counted", 1 - in_statistics)
