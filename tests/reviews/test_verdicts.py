"""What a page makes of stored grades, whichever release stored them."""

import json
from datetime import UTC
from random import Random
from types import SimpleNamespace

import pytest
from pytest_django.asserts import assertContains, assertNotContains

from games.bots.grades import MISTAKE, Choice
from games.bots.reasons import against, in_favour
from games.bots.usual import stakes
from games.features.profiles.exports import everything_json
from games.features.reviews.costs import shown_cost
from games.features.reviews.models import Review
from games.features.reviews.queries import replay_of
from games.features.reviews.stored import grades_of
from games.features.reviews.verdicts import Turn
from games.rules import DECK, GAMES, PASS
from games.rules.remarks import Effect, Remark
from tests.positions import any_rules, cards
from tests.reviews.games import played

VERDICTS = ["best", "good", "slight", "mistake"]


def option(move, remark, cost=0, margin=0, *, is_mistake=False, **more):
    figures = {"cost": cost, "margin": margin, "mistake": is_mistake}
    return {"card": str(move), "remark": remark.as_json(), **figures, **more}


def any_turn(rules, rng):
    """Makes a choice of six cards, whose margins and own points have nothing to do with their costs."""
    scale, remark = stakes(rules), Remark(Effect.TOSS_UP)
    options = [option(DECK[0], remark)]
    costs = sorted(scale * rng.expovariate(rng.choice([0.1, 1])) for _ in range(5))
    for card, cost in zip(DECK[1:6], costs, strict=True):
        margin = scale * rng.expovariate(1)
        is_mistake = cost >= MISTAKE * scale and cost > margin
        options.append(option(card, remark, cost, margin, is_mistake=is_mistake, own_points=rng.gauss(0, 3 * scale)))
    choice = Choice.from_json(options, rng.choice(DECK[:6]), rules)
    return Turn(SimpleNamespace(table=SimpleNamespace(rules=rules)), 0, 0, choice, is_you=True)


@pytest.mark.parametrize("rules", [*GAMES.values(), *(any_rules(Random(seed)) for seed in range(10))])
def test_order_bar_points_and_grade_agree(rules):
    rng = Random(1)
    turns = [any_turn(rules, rng) for _ in range(200)]
    points = {verdict: set() for verdict in VERDICTS}
    for turn in turns:
        rows = [(VERDICTS.index(each["verdict"]), each["points"], -each["bar"]) for each in turn.options]
        assert all(list(column) == sorted(column) for column in zip(*rows, strict=True))
        assert len({row[1:] for row in rows}) == len({row[1] for row in rows})
        for each in turn.options:
            points[each["verdict"]].add(each["points"])
    assert points["best"] == points["good"] == {0}
    assert 0 < min(points["slight"]) <= max(points["slight"]) < min(points["mistake"])
    ranked = [(turn.verdict == "mistake", turn.points) for turn in sorted(turns, key=lambda turn: turn.severity)]
    assert all(list(column) == sorted(column) for column in zip(*ranked, strict=True))


@pytest.mark.parametrize(("game", "cost", "own", "shown"), [("shichi_narabe", 12.8, 0.5, 2.2), ("classic", 90, 31, 31)])
def test_a_move_that_throws_the_match_away_costs_no_more_than_a_round_can(game, cost, own, shown):
    rules, remark = GAMES[game], Remark(Effect.TOSS_UP)
    options = [option(DECK[0], remark), option(DECK[1], remark, cost, 1, is_mistake=True, own_points=own)]
    assert float(shown_cost(Choice.from_json(options, DECK[1], rules).played, rules)) == pytest.approx(shown, abs=0.1)


def stored(replay, grades):
    return Review.objects.create(round=replay.round.number, seat_id=replay.table.seats[0].id, grades=grades, par=9)


def test_a_stored_reason_that_forgot_the_extra_turn_is_neither_shown_nor_downloaded(client, ana):
    replay = replay_of(code := played(ana, "ristiseiska", seed=7), 1, None)
    moves, ends = replay.play.moves, replay.play.rules.rows.ends
    index, best = next(
        (index, best)
        for index in replay.choices_of(0)
        for best in replay.seen_at(index, 0).playable
        if moves[index] in ends and best not in ends
    )
    merit = Remark(Effect.MORE_URGENT, moves[index], own=1, named=cards("2♥"), theirs=3)
    fault = Remark(Effect.LEAVES_OWN, best, own=1, named=cards("2♥"))
    stored(replay, {index: [option(best, merit), option(moves[index], fault, 4, 1, is_mistake=True)]})
    page, download = client.get(f"/tables/{code}/rounds/1/"), "".join(everything_json(ana, UTC))
    assertContains(page, "uses up a spare turn")
    [[_, worse]] = json.loads(download)["matches"][0]["reviews"][0]["grades"].values()
    assert worse["reason"].startswith("uses up a spare turn")
    for untrue in ("waiting behind", "more urgent"):
        assertNotContains(page, untrue)
        assert untrue not in download


@pytest.mark.parametrize("game", GAMES)
def test_a_stored_count_of_freed_cards_is_worked_out_again_and_a_true_reason_is_kept(ana, game):
    replay = replay_of(played(ana, game), 1, None)
    true, false = {}, {}
    for index in replay.choices_of(0):
        view, move = replay.seen_at(index, 0), replay.play.moves[index]
        best = next(each for each in view.legal if each != move)
        true[index] = [option(best, in_favour(best, move, view)), option(move, against(move, best, view))]
        false[index] = [
            option(best, Remark(Effect.FREES_FEWER, PASS)),
            option(move, Remark(Effect.FREES_COSTLIER, PASS)),
        ]
    for grades in (true, false):
        assert grades_of(Review(grades=json.loads(json.dumps(grades))), replay.round) == true
