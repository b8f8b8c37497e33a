from typing import Any

from django.db import migrations

from games.bots.usual import stakes
from games.rules import Rules


def severity_of(review: Any, index: int, played: str, rules: Rules) -> float:
    options = review.grades.get(str(index), []) if review else []
    option = next((option for option in options if option["card"] == played), {"cost": 0})
    cost: float = min(option["cost"], max(25 * stakes(rules), option.get("own_points", 0)))
    return cost / stakes(rules)


def is_blamed_falsely(played: str, best: str, rules: Rules) -> bool:
    """Tells whether the card earned a turn in which the best could still be played, so that no habit fits it."""
    return rules.play_again and best != "pass" and played in map(str, rules.rows.ends)


def weigh_reports(apps: Any, editor: Any) -> None:
    reports = apps.get_model("reviews", "Report").objects.exclude(mistakes=[]).select_related("seat__match")
    for report in reports.iterator():
        rules = Rules.from_json(report.seat.match.rules)
        reviews = {each.round: each for each in apps.get_model("reviews", "Review").objects.filter(seat=report.seat)}
        for mistake in report.mistakes:
            review = reviews.get(mistake["round"])
            mistake["severity"] = severity_of(review, mistake["turn"] - 1, mistake["played"], rules)
            if is_blamed_falsely(mistake["played"], mistake["best"], rules):
                mistake["habit"] = "other"
        report.save(update_fields=["mistakes"])


class Migration(migrations.Migration):
    dependencies = [("reviews", "0001_initial")]

    operations = [
        migrations.RunPython(weigh_reports, migrations.RunPython.noop),
    ]
