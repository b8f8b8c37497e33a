from typing import Any

from django.db import migrations
from django.db.models import Count, Min


def mark_repeats(apps: Any, editor: Any) -> None:
    tries = apps.get_model("games", "Match").objects.filter(format="daily")
    by_day = tries.filter(seats__player__isnull=False).values_list("seats__player", "daily__day")
    for player, day, first, _ in by_day.annotate(first=Min("pk"), count=Count("pk")).filter(count__gt=1):
        tries.filter(seats__player=player, daily__day=day, pk__gt=first).update(is_repeat=True)
    apps.get_model("daily", "Attempt").objects.filter(match__is_repeat=True).update(on_board=False)


class Migration(migrations.Migration):
    dependencies = [("daily", "0001_initial")]

    operations = [migrations.RunPython(mark_repeats, migrations.RunPython.noop)]
