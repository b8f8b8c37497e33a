from typing import Any

from django.db import migrations

from games.bots.usual import stakes
from games.rules import Rules
from infra.days import day_of


def severity_of(review: Any, index: int, played: str, rules: Rules) -> float:
    options = review.grades.get(str(index), []) if review else []
    option = next((option for option in options if option["card"] == played), {"cost": 0})
    cost: float = min(option["cost"], max(25 * stakes(rules), option.get("own_points", 0)))
    return cost / stakes(rules)


def is_blamed_falsely(played: str, best: str, rules: Rules) -> bool:
    """Tells whether the card earned a turn in which the best could still be played, so that no habit fits it."""
    return rules.play_again and best != "pass" and played in map(str, rules.rows.ends)


def weigh_reports(apps: Any, editor: Any) -> None:
    reports = apps.get_model("games", "Report").objects.exclude(mistakes=[]).select_related("seat__match")
    for report in reports.iterator():
        rules = Rules.from_json(report.seat.match.rules)
        reviews = {review.round.number: review for review in report.seat.reviews.select_related("round")}
        for mistake in report.mistakes:
            review = reviews.get(mistake["round"])
            mistake["severity"] = severity_of(review, mistake["turn"] - 1, mistake["played"], rules)
            if is_blamed_falsely(mistake["played"], mistake["best"], rules):
                mistake["habit"] = "other"
        report.save(update_fields=["mistakes"])


def weigh_drills(apps: Any, editor: Any) -> None:
    for drill in apps.get_model("games", "Drill").objects.select_related("review__seat__match").iterator():
        puzzle, review = drill.puzzle, drill.review
        rules = Rules.from_json(puzzle["rules"])
        drill.severity = severity_of(review, len(puzzle["moves"].split()), puzzle["tempting"], rules)
        # Answers were not stored. A drill is due on the day it is made, and only a miss puts it off with no count.
        made_at = review and max(review.touched_at, review.seat.match.ended_at or review.touched_at)
        is_put_off = drill.due_on is not None and (not made_at or drill.due_on > day_of(made_at))
        drill.was_missed = is_put_off and drill.right_in_a_row == 0
        if is_blamed_falsely(puzzle["tempting"], puzzle["best"], rules):
            puzzle["theme"] = "other"
        drill.save(update_fields=["severity", "was_missed", "puzzle"])


class Migration(migrations.Migration):
    dependencies = [("games", "0019_order_of_drills")]

    operations = [
        migrations.RunPython(weigh_reports, migrations.RunPython.noop),
        migrations.RunPython(weigh_drills, migrations.RunPython.noop),
    ]
