from collections import defaultdict
from datetime import UTC, datetime, timedelta
from typing import Any

from django.db import migrations

BATCH = 500
EPOCH, MILLISECOND = datetime(1970, 1, 1, tzinfo=UTC), timedelta(milliseconds=1)


def fold_ended_matches(apps: Any, editor: Any) -> None:
    rounds = apps.get_model("games", "RoundRow").objects.filter(match__ended_at__isnull=False).order_by("pk")
    last = 0
    while batch := list(rounds.filter(pk__gt=last).values_list("pk", flat=True)[:BATCH]):
        rows = apps.get_model("games", "MoveRow").objects.filter(round__in=batch).order_by("round_id", "index")
        words: dict[int, list[str]] = defaultdict(list)
        latest: dict[int, int] = defaultdict(int)
        for pk, code, seat, made_by, made_at in rows.values_list("round", "code", "seat", "made_by", "made_at"):
            moment = (made_at - EPOCH) // MILLISECOND
            words[pk].append(f"{code} {seat}{made_by[0]} {moment - latest[pk]}")
            latest[pk] = moment
        with editor.connection.cursor() as cursor:
            texts = [(" ".join(moves), pk) for pk, moves in words.items()]
            cursor.executemany("UPDATE games_round SET folded_moves = %s WHERE id = %s", texts)
        rows.delete()
        last = batch[-1]


class Migration(migrations.Migration):
    dependencies = [("games", "0028_folded_moves")]

    operations = [migrations.RunPython(fold_ended_matches)]
