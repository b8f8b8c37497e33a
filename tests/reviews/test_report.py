import json
import re
from datetime import UTC
from decimal import Decimal
from itertools import chain
from random import Random
from unittest import mock

import pytest
import time_machine
from django.test import Client
from django.utils import timezone
from pytest_django.asserts import assertContains, assertNotContains

from games.bots import thinking
from games.bots.grades import GradedChoice, accuracy
from games.features.drills.models import Drill
from games.features.profiles.exports import everything_json
from games.features.reviews import actions
from games.features.reviews.models import Report, Review
from games.player_data import delete_account
from games.rules import CLASSIC, GAMES, Rules, parse_move
from games.rules.remarks import Effect, Remark
from games.seating import leave
from games.words.language import ENGLISH
from games.words.remarks import reason_for
from tests.reviews.games import option, played
from tests.tables import casual, deal_next, play_round, play_to_the_end


@pytest.fixture
def client(client, ana):
    client.force_login(ana)
    return client


def ledger_on(page):
    """Reads the cards, the choices, what of those fell on the others, the luck and the points taken."""
    figures = re.findall("<dd>(.*)</dd>", re.search('class="ledger">(.*?)</dl>', page.text, re.DOTALL)[1])
    if "Leaving out the others" not in page.text:
        figures.insert(2, "0")
    return [Decimal(figure.replace("\N{MINUS SIGN}", "-")) for figure in figures]


@pytest.mark.parametrize("game", ["classic", "fan_tan"])
def test_a_report_fills_in_and_its_figures_add_up_to_those_of_its_reviews(client, ana, run_tasks, game):
    code = played(ana, game, GAMES[game].lasting(rounds=3), rounds=3)
    assertContains(client.get(f"/tables/{code}/report/"), "0 of 3 so far")
    with mock.patch.object(actions, "ROUNDS_IN_A_TURN", 1):
        run_tasks(1)
    part = client.get(f"/tables/{code}/report/?parts=yes")
    assertContains(part, "1 of 3 so far")
    assertNotContains(part, "Round by round")
    run_tasks()
    page = client.get(f"/tables/{code}/report/")
    assertNotContains(page, "so far")
    assertContains(page, f"{Report.objects.get().accuracy}%</b> accuracy")

    *parts, took = whole = ledger_on(page)
    assert sum(parts) == took == page.context["view"]["seats"][0]["total"]
    reviews = [client.get(f"/tables/{code}/rounds/{number}/") for number in (1, 2, 3)]
    assert list(map(sum, zip(*map(ledger_on, reviews), strict=True))) == whole

    links = re.findall(r'id="costliest-\d"\s+href="(.*?)"', page.text)
    turns = [turn for review in reviews for turn in review.context["verdicts"].turns]
    every_cost = [sorted(turn.points for turn in turns if turn.verdict == each) for each in ("slight", "mistake")]
    every_cost = [*every_cost[0], *every_cost[1]]
    moments = [client.get(link.replace("&amp;", "&")).context for link in links]
    costs = [turn.points for at in moments for turn in at["verdicts"].turns if turn.number == at["turn"]]
    assert (costs, sum(every_cost)) == (every_cost[:-4:-1], parts[1])


def test_nothing_is_graded_until_somebody_opens_the_report(client, ana, run_tasks):
    code = played(ana, "classic")
    assertNotContains(client.get(f"/tables/{code}/report/", follow=True), "How you played")
    leave(code=code, player=ana.pk)
    client.get(f"/tables/{code}/")
    run_tasks()
    assert not Review.objects.exists()
    client.get(f"/tables/{code}/report/")
    run_tasks()
    assertContains(client.get(f"/tables/{code}/report/"), "%</b> accuracy")
    assert Report.objects.exists()


def test_a_report_that_is_graded_in_one_turn_has_its_page_fetched_once(client, ana, run_tasks):
    code = played(ana, "classic", CLASSIC.lasting(rounds=2), rounds=2)
    client.get(f"/tables/{code}/report/")
    with mock.patch.object(actions.live, "publish") as publish:
        run_tasks()
    assert [call.args[0] for call in publish.call_args_list] == [f"grades.{code}.0", f"findings.{ana.pk}"]
    assert not Report.objects.get().has_drills


def test_a_slow_report_is_started_again_only_once_it_has_stopped_moving(client, ana):
    page = f"/tables/{played(ana, 'classic', CLASSIC.lasting(rounds=2), rounds=2)}/report/"
    with time_machine.travel(timezone.now()) as clock, mock.patch.object(actions, "send_task") as sent:
        client.get(page)
        clock.shift(10)
        with mock.patch.object(actions, "ROUNDS_IN_A_TURN", 1):
            actions.work_on_report(seat_id=ana.seats.get().pk)
        clock.shift(10)
        client.get(page)
        assert sent.call_count == 2
        clock.shift(10)
        client.get(page)
        assert sent.call_count == 3


def test_whoever_left_is_not_charged_with_a_bots_rounds(client, ana, ben, run_tasks):
    play_round(code := casual(ana, ben))
    deal_next(code)
    leave(code=code, player=ana.pk)
    play_to_the_end(code)
    client.get(f"/tables/{code}/report/")
    run_tasks()
    page = client.get(f"/tables/{code}/report/")
    assert ledger_on(page)[-1] == page.context["view"]["scores"][0][0]
    assertContains(page, "that a bot finished for you are left out")


def test_an_onlooker_gets_no_report_and_starts_no_grading(ana, run_tasks):
    code = played(ana, "classic", CLASSIC.lasting(rounds=1))
    assertContains(page := Client().get(f"/tables/{code}/report/"), "Round by round")
    assertNotContains(page, "How you played")
    run_tasks()
    assert not Review.objects.exists()


@pytest.mark.parametrize(("house", "is_measured"), [({}, True), ({"players": 6}, False), ({"play_again": True}, False)])
def test_the_bots_accuracies_are_given_only_for_the_rules_that_they_were_measured_under(
    client, ana, run_tasks, house, is_measured
):
    code = played(ana, "classic", Rules(**house).lasting(rounds=1))
    client.get(f"/tables/{code}/report/")
    run_tasks(1)
    assert ("Picking at random averages" in client.get(f"/tables/{code}/report/").text) == is_measured


def test_a_failure_of_the_judge_is_told(client, ana, run_tasks):
    code = played(ana, "classic", CLASSIC.lasting(rounds=1))
    client.get(f"/tables/{code}/report/")
    with mock.patch.object(thinking, "think", side_effect=KeyError), pytest.raises(KeyError):
        run_tasks()
    assertContains(client.get(f"/tables/{code}/report/"), "The judge failed")


def test_a_report_is_in_the_download_and_goes_with_its_player_from_a_match_that_stays(client, ana, ben, run_tasks):
    play_to_the_end(code := casual(ana, ben))
    client.get(f"/tables/{code}/report/")
    run_tasks()
    [match] = json.loads(b"".join(everything_json(ana, UTC)))["matches"]
    assert match["report"] == Report.objects.values("accuracy", "mistakes").get()
    for exported, stored in zip(match["reviews"], Review.objects.order_by("round"), strict=True):
        for each in chain(*stored.grades.values()):
            each["reason"] = reason_for(parse_move(each["card"]), Remark.from_json(each["remark"]), ENGLISH)
        assert exported == {field: getattr(stored, field) for field in ("round", "par", "par_as_dealt", "grades")}
    delete_account(player=ana)
    assert not any(kind.objects.exists() for kind in (Report, Review, Drill))


@pytest.mark.parametrize("done", [0, 1, 2])
def test_grading_stops_quietly_for_a_player_who_is_deleted_meanwhile(client, ana, run_tasks, done):
    client.get(f"/tables/{played(ana, 'classic', CLASSIC.lasting(rounds=1))}/report/")
    run_tasks(done)
    delete_account(player=ana)
    run_tasks()
    assert not any(kind.objects.exists() for kind in (Report, Review, Drill))


def choice(played, *costs, **more):
    remark = Remark(Effect.CAME_OUT_BETTER)
    options = [
        option(card, remark, cost, margin=1, is_mistake=cost > 1.5, **more)
        for card, cost in zip(["6D", "8D", "7S"], costs, strict=False)
    ]
    return GradedChoice.from_json(options, parse_move(played), CLASSIC)


def test_accuracy_is_the_share_that_was_kept_of_the_chance_at_stake():
    assert accuracy([choice("6D", 0, 4)]) == 100
    assert accuracy([choice("8D", 0, 4)]) == 0
    assert accuracy([choice("8D", 0, 2, 6), choice("6D", 0, 24)]) == 88
    assert accuracy([choice("8D", 0, 0.9, 6)]) == 100  # Within the noise.
    assert accuracy([choice("8D", 0, 4, chance=0)]) is accuracy([]) is None


def test_a_round_with_no_choice_is_graded_too():
    assert thinking.grade([], Random(0)) == []
