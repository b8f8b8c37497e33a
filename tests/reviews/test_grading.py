from concurrent.futures import Future
from dataclasses import astuple
from datetime import timedelta
from random import Random
from unittest import mock

import pytest
from django.core import serializers
from django.utils import timezone
from redis import RedisError

from games.bots import thinking
from games.features.reviews import actions as reviews
from games.features.reviews.models import Review
from games.features.reviews.queries import replay_of
from games.models.hidden import MoveRow, RoundRow
from games.records.checking import check
from tests.positions import with_hidden_cards_swapped
from tests.reviews.games import played
from tests.tables import load, phase, play_round, practice, single_round, view


@pytest.fixture
def replay(ana):
    code = practice(ana)
    play_round(code)
    return replay_of(code, 1, None)


@pytest.fixture
def sent():
    with mock.patch.object(reviews, "send_task") as send_task:
        yield send_task


def open_review(replay):
    return reviews.open_review(round_number=replay.round.number, seat_id=replay.table.seats[0].id, address="127.0.0.1")


def test_forced_moves_and_moves_made_for_you_are_not_choices(replay):
    choices = replay.choices_of(0)
    assert choices == [at for at in range(0, len(replay.play.moves), 4) if len(replay.seen_at(at, 0).playable) > 1]
    assert (len(choices) > 1, replay.choices_of(1)) == (True, [])
    MoveRow.objects.filter(index=choices[0]).update(made_by="clock")
    assert replay_of(replay.table.code, 1, None).choices_of(0) == choices[1:]


def test_grading_is_asked_for_once_and_again_only_if_it_is_lost(replay, sent):
    open_review(replay)
    open_review(replay)
    sent.assert_called_once_with("games.features.reviews.tasks.grade", queue="reviews")
    Review.objects.update(touched_at=timezone.now() - timedelta(minutes=1))
    open_review(replay)
    open_review(replay)
    assert sent.call_count == 2


def test_every_attempt_gives_the_same_grades_which_are_then_kept(replay, sent):
    reviews.grade(review_ids=[(review := open_review(replay)).pk])
    first = Review.objects.values("grades", "par", "par_as_dealt").get()
    Review.objects.update(grades={"0": "half done"}, par=None, touched_at=timezone.now() - timedelta(minutes=1))
    reviews.grade(review_ids=[review.pk])
    assert Review.objects.values("grades", "par", "par_as_dealt").get() == first
    assert (open_review(replay).is_done, sent.call_count) == (True, 1)
    assert sorted(map(int, first["grades"])) == replay.choices_of(0)
    for index, options in first["grades"].items():
        assert sorted(option["card"] for option in options) == sorted(map(str, replay.seen_at(int(index), 0).playable))
        assert options[0]["cost"] == 0


def test_rounds_that_are_graded_together_each_get_their_own_grades_and_pars(ana, run_tasks):
    code = played(ana, "classic", rounds=3)
    reviews.work_on_report(seat_id=ana.seats.get().pk)
    assert Review.objects.count() == 3
    for review in Review.objects.all():
        replay = replay_of(code, review.round, None)
        graded = {int(index): {option["card"] for option in options} for index, options in review.grades.items()}
        assert graded == {index: set(map(str, replay.seen_at(index, 0).legal)) for index in replay.choices_of(0)}
        [(alone, _)] = thinking.pars([(replay.play.before(0), replay.round.totals_before)], 0)
        assert review.par == pytest.approx(alone, abs=4)


def test_the_judge_is_given_no_hindsight(replay, sent):
    given = []

    def think(job, *arguments):
        given.append((job, arguments[0]))
        answer = Future()
        answer.set_result([[]] * len(arguments[0]) if job is thinking.grade else [(0, 0)])
        return answer

    with mock.patch.object(thinking, "think", think):
        reviews.grade(review_ids=[open_review(replay).pk])
    then = [with_hidden_cards_swapped(replay.play.before(at), 0, Random(at)).view(0) for at in replay.choices_of(0)]
    assert [seen for job, choices in given if job is thinking.grade for seen, _ in choices] == then


def test_a_single_round_starts_from_the_position_and_knows_nothing_of_the_match(client, replay, ben):
    source = load(replay.table.code)
    code = single_round(ben, 2, replay.play.before(10))
    start = view(code, ben)
    assert (start["you"], start["turn"], start["fingerprint"]) == (2, 2, None)
    assert load(code).play == replay.play.before(10)
    single = load(code)
    assert set(astuple(single.secrets)).isdisjoint(astuple(source.secrets))

    play_round(code)
    assert (phase(code), RoundRow.objects.get(match=single.id).seed) == ("finished", "")
    check(record := client.get(f"/tables/{code}/record.json").json())
    assert record["rounds"][0]["seed"] is record["places"] is None
    assert min(replay_of(code, 1, None).choices_of(2), default=10) >= 10


def test_a_review_opens_while_redis_is_away(replay, sent):
    with mock.patch("infra.rate_limits.cache.add", side_effect=RedisError):
        assert open_review(replay)


def test_a_review_that_the_judge_fails_at_says_so_and_is_tried_again_later(client, replay, sent):
    page = f"/tables/{replay.table.code}/rounds/1/"
    with mock.patch.object(thinking, "think", side_effect=KeyError), pytest.raises(KeyError):
        reviews.grade(review_ids=[open_review(replay).pk])
    assert "The judge failed" in client.get(page).text
    Review.objects.update(touched_at=timezone.now() - timedelta(minutes=1))
    assert ("Grading " in client.get(page).text, sent.call_count) == (True, 2)


def test_people_take_turns_with_the_judge(ana, ben, run_tasks):
    def ask(player, rounds):
        code = played(player, "classic", rounds=rounds)
        for number in range(1, rounds + 1):
            replay = replay_of(code, number, None)
            reviews.open_review(
                round_number=replay.round.number, seat_id=replay.table.seats[0].id, address="", asker=player.pk
            )

    ask(ana, 3)
    ask(ben, 1)
    with mock.patch.object(reviews, "grade") as grade:
        run_tasks()
    order = [Review.objects.get(pk=call.kwargs["review_ids"][0]) for call in grade.call_args_list]
    assert [(each.seat.player, each.round) for each in order] == [(ana, 1), (ben, 1), (ana, 2), (ana, 3)]


def test_one_task_sees_to_the_reviews_whose_own_were_lost(ana, run_tasks):
    played(ana, "classic", rounds=3)
    Review.objects.bulk_create(
        Review(round=each.number, seat=ana.seats.get(), turn=1) for each in RoundRow.objects.all()
    )
    with mock.patch.object(reviews, "grade") as grade:
        reviews.grade_next()
        run_tasks()
    assert grade.call_count == 3


def test_a_review_can_be_dumped_and_loaded_by_django(replay):
    Review.objects.create(seat_id=replay.table.seats[0].id, round=1, grades={"4": [{"card": "6D"}]})
    [dumped] = serializers.deserialize("json", serializers.serialize("json", Review.objects.all()))
    dumped.save()
    assert Review.objects.get().grades == {"4": [{"card": "6D"}]}
