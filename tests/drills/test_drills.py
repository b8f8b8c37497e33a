import json
import re
from dataclasses import replace
from datetime import UTC, datetime, timedelta
from functools import partial
from unittest import mock

import pytest
import time_machine
from django.test import Client
from pytest_django.asserts import assertContains, assertNotContains, assertRedirects

from accounts.models import User
from games.bots.grades import GradedChoice
from games.bots.puzzles import Puzzle, starters
from games.features.drills import actions
from games.features.drills.models import Drill
from games.features.drills.position import Position
from games.features.drills.queries import next_key, schedule_of
from games.features.profiles.exports import everything_json
from games.features.reviews.models import Report, Review
from games.features.reviews.queries import replay_of
from games.player_data import adopt_guest, delete_account, tidy_up
from games.rules import CLASSIC, GAMES, PASS, Passing
from infra.days import today
from tests.daily.tries import most_generous, tried
from tests.positions import has_a_choice, random_round
from tests.races import at_once
from tests.reviews.games import played


@pytest.fixture(autouse=True)
def clock(db):
    with time_machine.travel(datetime(2030, 3, 10, 12, tzinfo=UTC)) as travelling:
        yield travelling


@pytest.fixture
def puzzle():
    return next(iter(starters().values()))


def test_a_newcomer_tries_a_starter_and_is_told_why(client):
    assertContains(client.get("/drills/"), "Opening a suit too early")
    path = client.get("/drills/next/?theme=Early_Seven").url
    puzzle = (page := client.get(path)).context["puzzle"]
    assert (puzzle.theme, User.objects.exists()) == ("early_seven", False)
    assertNotContains(page, " best")
    assert len(re.findall('name="move"(?![^>]*disabled)', page.text)) == len(puzzle.view.legal)
    answer = client.post(path, {"move": f" {puzzle.tempting} ".lower()}, follow=True)
    for words in (
        f"{puzzle.best.label} is better than {puzzle.tempting.label}",
        f"The {puzzle.best.label} ",
        "tomorrow",
    ):
        assertContains(answer, words)
    assertContains(answer, "/drills/next/?theme=early_seven")
    assert client.get("/drills/next/?theme=early_seven").url != path
    assertContains(client.get("/drills/"), "1 of ")


@pytest.mark.parametrize("move", ["", "pass", "7D", "queen", "\0"])
def test_a_move_that_cannot_be_made_counts_for_nothing(client, puzzle, move):
    assertContains(client.post(f"/drills/{puzzle.key}/", {"move": move}), "cannot be made", status_code=400)
    assert not Drill.objects.exists()


def test_a_miss_comes_back_after_a_day_three_and_a_week_and_another_starts_it_again(ana, puzzle, clock):
    gaps = []
    for move in (puzzle.tempting, puzzle.best, puzzle.tempting, puzzle.best, puzzle.best, puzzle.best):
        actions.answer(player=ana, puzzle=puzzle, move=move)
        actions.answer(player=ana, puzzle=puzzle, move=puzzle.best)  # Having just seen the answer.
        due, next_on = schedule_of(ana)
        gaps.append(next_on and (next_on - today()).days)
        assert not due
        clock.shift(timedelta(days=gaps[-1] or 100))
        assert schedule_of(ana).due == bool(next_on)
    assert gaps == [1, 3, 1, 3, 7, None]


def test_a_starter_that_is_right_at_once_is_done_however_often_it_is_sent(ana, puzzle):
    at_once(*[partial(actions.answer, player=ana, puzzle=puzzle, move=puzzle.best)] * 3)
    assert list(Drill.objects.values_list("right_in_a_row", "due_on")) == [(1, None)]


def test_when_all_are_done_the_page_says_so(client, ana):
    client.force_login(ana)
    Drill.objects.bulk_create(Drill(player=ana, key=key, puzzle={}) for key in starters())
    assertContains(client.get("/drills/next/", follow=True), "no more of those")


def test_a_matchs_clear_mistakes_become_drills_that_are_the_players_alone(client, ana, run_tasks, clock):
    client.force_login(ana)
    code = tried(ana, most_generous)
    client.get(f"/tables/{code}/report/")
    with mock.patch.object(actions, "send_task"):  # As if the site restarted just then.
        run_tasks()
    clock.shift(timedelta(minutes=2))
    client.get("/drills/")
    run_tasks()
    drills = list(Drill.objects.order_by("-severity"))
    assert 0 < len(drills) <= actions.MAX_DRILLS_PER_MATCH
    for drill in drills:
        puzzle, replay = Puzzle.from_json(drill.puzzle), replay_of(code, drill.round, ana.pk)
        index = len(puzzle.view.moves)
        assert (puzzle.view, puzzle.tempting) == (replay.seen_at(index, 0), replay.play.moves[index])
        grades = Review.objects.get(seat__match=drill.match, round=drill.round).grades
        assert drill.severity == GradedChoice.from_json(grades[str(index)], puzzle.tempting, CLASSIC).played.cost
    actions.make_drills(seat_id=ana.seats.get().pk)
    assertContains(client.get("/"), f"{len(drills)} {'are' if drills[1:] else 'is'} due")
    assertRedirects(client.get("/drills/next/"), path := f"/drills/{drills[0].key}/")
    assert Client().get(path).status_code == 404
    answer = client.post(path, {"move": drills[0].puzzle["best"]}, follow=True)
    assertContains(answer, "comes back in 3 days")
    assertContains(answer, f"/tables/{code}/rounds/")


def test_missed_drills_come_first_and_then_the_worst(ana, clock):
    missed, known, mild, worst, *_ = starters().values()
    for puzzle, severity in ((missed, 2), (known, 4), (worst, 9), (mild, 3)):
        Drill.objects.create(player=ana, key=puzzle.key, puzzle=puzzle.as_json(), severity=severity, due_on=today())
    actions.answer(player=ana, puzzle=known, move=known.tempting)
    clock.shift(timedelta(days=1))
    actions.answer(player=ana, puzzle=known, move=known.best)
    actions.answer(player=ana, puzzle=missed, move=missed.tempting)
    clock.shift(timedelta(days=3))
    for puzzle in (missed, worst, known, mild):
        assert next_key(ana) == puzzle.key
        actions.answer(player=ana, puzzle=puzzle, move=puzzle.best)


def test_the_page_says_that_drills_are_coming_until_they_have_come_and_a_report_links_to_it(client, ana, run_tasks):
    client.force_login(ana)
    code = played(ana, "classic", CLASSIC.lasting(rounds=1))
    while not Report.objects.filter(has_drills=True).exists():
        page = client.get("/drills/")
        assertContains(page, "looking through 1 match of yours")
        assertNotContains(page, "None is")
        run_tasks(1)
    assertNotContains(client.get("/drills/"), "looking through")
    assertContains(client.get(f"/tables/{code}/report/"), 'href="/drills/"')


@pytest.mark.parametrize("game", GAMES)
def test_a_position_of_any_game_is_stored_and_shown(client, ana, game):
    client.force_login(ana)
    replay = replay_of(played(ana, game, replace(GAMES[game], players=5, ace_high=True), rounds=2), 2, None)
    index = next(at for at in range(12, 99) if has_a_choice(replay.play.before(at)))
    view = replay.seen_at(index, replay.play.movers[index])
    puzzle = Puzzle(view, view.legal[-1], view.legal[0], "other")
    assert Puzzle.from_json(json.loads(json.dumps(puzzle.as_json()))) == puzzle
    Drill.objects.create(player=ana, key=puzzle.key, puzzle=puzzle.as_json(), due_on=today())
    page = client.get(f"/drills/{puzzle.key}/")
    assert (page.context["position"].game.game, 'value="pass"' in page.text) == (game, PASS in view.legal)
    assertContains(client.post(f"/drills/{puzzle.key}/", {"move": str(puzzle.best)}, follow=True), "is right")


def test_a_guests_drills_are_kept_handed_on_downloaded_and_deleted(ana, clock):
    guest, (both, own, *_) = User.objects.create_guest(), starters().values()
    actions.answer(player=ana, puzzle=both, move=both.best)
    for puzzle in (both, own):
        actions.answer(player=guest, puzzle=puzzle, move=puzzle.tempting)
    clock.shift(timedelta(days=30))
    tidy_up()
    adopt_guest(guest=guest, account=ana)
    drills = json.loads(b"".join(everything_json(ana, UTC)))["drills"]
    assert [(each["key"], each["due_on"]) for each in drills] == [(both.key, None), (own.key, "2030-03-11")]
    delete_account(player=ana)
    assert not Drill.objects.exists()


def test_a_round_without_discards_is_not_named_after_the_game_that_has_them():
    view = next(random_round(1, replace(GAMES["pai_qi"], passing=Passing.FREE))).view(0)
    assert Position(Puzzle(view, PASS, PASS, "other"), None).game.game == "badam_satti"
