from importlib import import_module
from typing import Any

from django.db import migrations

from games.rules import Rules
from infra.days import day_of

weighing = import_module("games.features.reviews.migrations.0002_weigh_stored_mistakes")


def weigh_drills(apps: Any, editor: Any) -> None:
    reviews = apps.get_model("reviews", "Review").objects.select_related("seat__match")
    for drill in apps.get_model("drills", "Drill").objects.iterator():
        puzzle = drill.puzzle
        review = reviews.filter(
            seat__match=drill.match_id or 0, seat__player=drill.player_id, round=drill.round
        ).first()
        rules = Rules.from_json(puzzle["rules"])
        drill.severity = weighing.severity_of(review, len(puzzle["moves"].split()), puzzle["tempting"], rules)
        # Answers were not stored. A drill is due on the day it is made, and only a miss puts it off with no count.
        made_at = review and max(review.touched_at, review.seat.match.ended_at or review.touched_at)
        is_put_off = drill.due_on is not None and (not made_at or drill.due_on > day_of(made_at))
        drill.was_missed = is_put_off and drill.right_in_a_row == 0
        if weighing.is_blamed_falsely(puzzle["tempting"], puzzle["best"], rules):
            puzzle["theme"] = "other"
        drill.save(update_fields=["severity", "was_missed", "puzzle"])


class Migration(migrations.Migration):
    dependencies = [("drills", "0001_initial"), ("reviews", "0002_weigh_stored_mistakes")]
    run_before = [("reviews", "0004_compress_grades")]  # This reads grades as JSON.

    operations = [
        migrations.RunPython(weigh_drills, migrations.RunPython.noop),
    ]
