"""The migration that corrects the reviews which earlier releases stored."""

import json
from dataclasses import replace
from datetime import UTC
from importlib import import_module

import pytest
from django.apps import apps
from pytest_django.asserts import assertContains, assertNotContains

from games.bots.reasons import against, in_favour
from games.bots.reasons.outlook import may_play_both
from games.features.profiles.exports import everything_json
from games.features.reviews.models import Review
from games.features.reviews.queries import replay_of
from games.rules import CLASSIC, GAMES
from games.rules.remarks import Effect, Remark
from tests.positions import cards
from tests.reviews.games import option, played

migration = import_module("games.features.reviews.migrations.0003_correct_stored_reviews")
PLAINER = {"keeps_blocker", "came_out_better", "came_out_worse"}


def migrated(replay, grades):
    Review.objects.create(round=1, seat_id=replay.table.seats[0].id, grades=grades, par=9)
    migration.correct_reviews(apps, None)
    return Review.objects.get().options_by_index


def choices_in(replay):
    for index in replay.choices_of(0):
        view, move = replay.seen_at(index, 0), replay.play.moves[index]
        yield index, view, move, next(each for each in view.legal if each != move)


@pytest.mark.parametrize("game", GAMES)
def test_figures_are_kept_and_so_is_any_reason_that_is_not_in_doubt(ana, game):
    replay = replay_of(played(ana, game), 1, None)
    grades, doubtful = {}, set()
    for index, view, move, best in choices_in(replay):
        merit, fault = in_favour(best, move, view), against(move, best, view)
        grades[index] = [option(best, merit), option(move, fault, 4, 1, is_mistake=True)]
        counts_freed = {merit.effect, fault.effect} & {"frees_fewer", "frees_costlier", "blocks_costlier"}
        if counts_freed or may_play_both(move, best, view):
            doubtful.add(index)
    after = migrated(replay, grades)
    assert after.keys() == grades.keys() > doubtful
    for index, options in grades.items():
        for was, now in zip(options, after[index], strict=True):
            assert now | {"remark": None} == was | {"remark": None}
            assert now == was or (index in doubtful and now["remark"]["effect"] in PLAINER)


@pytest.mark.parametrize(
    ("stored", "is_close", "effect"),
    [
        ("frees_fewer", True, "keeps_blocker"),
        ("blocks_costlier", False, "came_out_better"),
        ("blocks_costlier", True, "toss_up"),
    ],
)
def test_a_count_of_freed_cards_gives_way_to_a_sure_reason(ana, stored, is_close, effect):
    replay = replay_of(played(ana, "classic"), 1, None)
    index, _, move, best = next(choices_in(replay))
    merit = Remark(Effect(stored), move, theirs=5, count=2, is_close=is_close)
    fault = Remark(Effect.FREES_COSTLIER, best, points=30, other_points=9)
    [first, second] = migrated(replay, {index: [option(best, merit), option(move, fault)]})[index]
    sure = replace(merit, effect=Effect(effect)) if effect == "keeps_blocker" else Remark(Effect(effect), move)
    assert (first["remark"], second["remark"]) == (sure.as_json(), Remark(Effect.CAME_OUT_WORSE, best).as_json())


@pytest.mark.parametrize("is_end_card_best", [True, False])
def test_a_reason_that_forgot_the_extra_turn_is_neither_shown_nor_downloaded(client, ana, is_end_card_best):
    replay = replay_of(code := played(ana, "ristiseiska", seed=7), 1, None)
    moves, ends = replay.play.moves, replay.play.rules.rows.ends
    index, other = next(
        (index, other)
        for index in replay.choices_of(0)
        for other in replay.seen_at(index, 0).playable
        if moves[index] in ends and other not in ends
    )
    best, worse = (moves[index], other) if is_end_card_best else (other, moves[index])
    merit = Remark(Effect.MORE_URGENT, worse, own=1, named=cards("2♥"), theirs=3)
    fault = Remark(Effect.LEAVES_OWN, best, own=1, named=cards("2♥"))
    migrated(replay, {index: [option(best, merit), option(worse, fault, 4, 1, is_mistake=True)]})
    page, download = client.get(f"/tables/{code}/rounds/1/"), b"".join(everything_json(ana, UTC)).decode()
    [options] = json.loads(download)["matches"][0]["reviews"][0]["grades"].values()
    effects = ["earns_turn", "ends_turn"] if is_end_card_best else ["came_out_better", "came_out_worse"]
    assert [(each["remark"]["effect"], each["remark"]["other"]) for each in options] == [
        (effects[0], str(worse)),
        (effects[1], str(best)),
    ]
    assertContains(page, "earns an extra turn" if is_end_card_best else "came out better")
    for untrue in ("waiting behind", "more urgent"):
        assertNotContains(page, untrue)
        assert untrue not in download


@pytest.mark.parametrize("ace_high", [False, True])
def test_the_cards_that_earn_a_turn_are_the_ends_of_the_rows(ace_high):
    rules = replace(CLASSIC, play_again=True, ace_high=ace_high)
    assert migration.cards_that_earn_a_turn(rules.as_json()) == set(map(str, rules.rows.ends))


def test_a_review_from_the_first_release_keeps_its_grades_and_gains_what_it_lacks(client, ana):
    replay = replay_of(code := played(ana, "classic"), 1, None)
    index, _, move, best = next(choices_in(replay))
    remark = {"other": None, "own": 0, "named": [], "theirs": 0}
    options = [
        {"card": str(best), "cost": 0, "margin": 0, "mistake": False, "remark": remark | {"effect": "opens_nothing"}},
        {"card": str(move), "cost": 4, "margin": 1, "mistake": True, "remark": remark | {"effect": "better_kept"}},
    ]
    assert migrated(replay, {index: options})[index] == [
        option(best, Remark(Effect.CAME_OUT_BETTER, move)),
        option(move, Remark(Effect.CAME_OUT_WORSE, best), 4, 1, is_mistake=True),
    ]
    assertContains(client.get(f"/tables/{code}/rounds/1/"), "came out better")
