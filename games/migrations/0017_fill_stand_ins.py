from typing import Any

from django.db import migrations
from django.db.models import OuterRef, Subquery


def note_who_moved_last(apps: Any, editor: Any) -> None:
    moves = apps.get_model("games", "MoveRow").objects.exclude(made_by__in=["rules", "set"])
    own = moves.filter(round__match=OuterRef("match"), seat=OuterRef("position"))
    last_mover = Subquery(own.order_by("-round__number", "-index").values("made_by")[:1])
    leavers = apps.get_model("games", "SeatRow").objects.filter(presence__in=["left", "forfeited"])
    leavers.alias(last_mover=last_mover).filter(last_mover="bot").update(bot_moved_last=True)


def give_back_own_rounds(apps: Any, editor: Any) -> None:
    """Somebody who left after their last turn had that round counted as a bot's, though no bot moved."""
    moves = apps.get_model("games", "MoveRow").objects.exclude(made_by__in=["rules", "set"])
    leavers = apps.get_model("games", "SeatRow").objects.filter(presence="left", bot_moved_last=False)
    for seat in leavers.filter(bots_rounds__gt=0):
        scored = moves.filter(round__match=seat.match_id, round__penalties__isnull=False, seat=seat.position)
        rows = scored.order_by("index").values_list("round", "made_by", "round__penalties")
        last_moves = {round_id: (made_by, penalties[seat.position]) for round_id, made_by, penalties in rows}
        points = [penalty for made_by, penalty in last_moves.values() if made_by == "bot"]
        if len(points) < seat.bots_rounds:
            seat.rounds_won += seat.bots_points == sum(points)
            seat.bots_rounds, seat.bots_points = len(points), sum(points)
            seat.save(update_fields=["bots_rounds", "bots_points", "rounds_won"])


class Migration(migrations.Migration):
    dependencies = [("games", "0016_stand_ins_repeats_and_ranks")]

    operations = [
        migrations.RunPython(note_who_moved_last, migrations.RunPython.noop),
        migrations.RunPython(give_back_own_rounds, migrations.RunPython.noop),
    ]
