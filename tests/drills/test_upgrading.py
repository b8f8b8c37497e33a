from datetime import timedelta
from importlib import import_module

import pytest
from django.apps import apps
from django.utils import timezone

from games.bots.puzzles import Puzzle, starters
from games.bots.reasons.habits import Habit
from games.bots.usual import stakes
from games.features.drills.models import Drill
from games.features.reviews.models import Report, Review
from games.features.reviews.queries import replay_of
from games.models import Match
from games.rules import GAMES
from infra.days import today
from tests.reviews.games import played


def test_stored_mistakes_and_drills_are_weighed_and_lose_a_habit_that_forgot_the_extra_turn(ana):
    rules = GAMES["ristiseiska"].lasting(rounds=1)
    replay, seat = replay_of(played(ana, "ristiseiska", rules, seed=7), 1, None), ana.seats.get()
    moves, choices = replay.play.moves, replay.choices_of(0)
    end, other = (next(at for at in choices if (moves[at] in rules.rows.ends) == is_end) for is_end in (True, False))
    grades = {at: [{"card": str(moves[at]), "cost": cost * stakes(rules)}] for at, cost in ((end, 2), (other, 5))}
    Review.objects.create(round=replay.round.number, seat=seat, grades=grades, par=9)
    Match.objects.update(ended_at=timezone.now() - timedelta(days=9))  # It was graded long after.
    mistakes = []
    for at, days in ((end, 1), (other, 0)):
        view = replay.seen_at(at, 0)
        puzzle = Puzzle(view, next(move for move in view.legal if move != moves[at]), moves[at], Habit.FAR_CARDS)
        Drill.objects.create(
            player=ana,
            key=puzzle.key,
            puzzle=puzzle.as_json(),
            match=seat.match,
            round=1,
            due_on=today() + timedelta(days),
        )
        mistakes.append({"round": 1, "turn": at + 1, "played": str(moves[at]), "best": "7S", "habit": "far_cards"})
    Report.objects.create(seat=seat, mistakes=mistakes)
    for starter, right_in_a_row in zip(starters().values(), (0, 1), strict=False):
        Drill.objects.create(
            player=ana, key=starter.key, puzzle=starter.as_json(), right_in_a_row=right_in_a_row, due_on=today()
        )

    import_module("games.features.reviews.migrations.0002_weigh_stored_mistakes").weigh_reports(apps, None)
    import_module("games.features.drills.migrations.0002_weigh_stored_mistakes").weigh_drills(apps, None)

    drills, mistakes = list(Drill.objects.order_by("pk")), Report.objects.get().mistakes
    assert [drill.severity for drill in drills] == pytest.approx([2, 5, 0, 0])
    assert [drill.was_missed for drill in drills] == [True, False, True, False]
    assert [each["severity"] for each in mistakes] == pytest.approx([2, 5])
    assert (
        [each["habit"] for each in mistakes] == [each.puzzle["theme"] for each in drills[:2]] == ["other", "far_cards"]
    )
