from typing import Any

from django.db import migrations
from django.db.models import Count, Min, OuterRef, Subquery


def note_who_moved_last(apps: Any, editor: Any) -> None:
    moves = apps.get_model("games", "MoveRow").objects.exclude(made_by__in=["rules", "set"])
    own = moves.filter(round__match=OuterRef("match"), seat=OuterRef("position"))
    last_mover = Subquery(own.order_by("-round__number", "-index").values("made_by")[:1])
    leavers = apps.get_model("games", "SeatRow").objects.filter(presence__in=["left", "forfeited"])
    leavers.alias(last_mover=last_mover).filter(last_mover="bot").update(bot_moved_last=True)


def mark_repeats(apps: Any, editor: Any) -> None:
    tries = apps.get_model("games", "Match").objects.filter(format="daily")
    by_day = tries.filter(seats__player__isnull=False).values_list("seats__player", "day")
    for player, day, first, _ in by_day.annotate(first=Min("pk"), count=Count("pk")).filter(count__gt=1):
        tries.filter(seats__player=player, day=day, pk__gt=first).update(is_repeat=True)


class Migration(migrations.Migration):
    dependencies = [("games", "0016_stand_ins_repeats_and_ranks")]

    operations = [
        migrations.RunPython(note_who_moved_last, migrations.RunPython.noop),
        migrations.RunPython(mark_repeats, migrations.RunPython.noop),
    ]
