from typing import Any

from django.db import migrations
from django.db.models import Exists, F, OuterRef


def put_forfeits_last(apps: Any, editor: Any) -> None:
    forfeits = apps.get_model("games", "SeatRow").objects.filter(presence="forfeited")
    forfeits.update(place=4)
    # No cause was stored. These two leave a trace, and the rest stay unknown.
    forfeits.filter(match__phase="finished", ended_at=F("match__ended_at")).update(forfeit="away_at_end")
    forfeits.filter(moves_missed__gte=20).update(forfeit="missed_moves")


def count_stand_ins_rounds(apps: Any, editor: Any) -> None:
    moves = apps.get_model("games", "MoveRow").objects
    stood_in = Exists(moves.filter(round__match=OuterRef("match"), seat=OuterRef("position"), made_by="bot"))
    for seat in apps.get_model("games", "SeatRow").objects.exclude(presence="bot").filter(stood_in).iterator():
        scored = moves.filter(round__match=seat.match_id, round__penalties__isnull=False, seat=seat.position)
        rows = scored.order_by("index").values_list("round", "made_by", "round__penalties")
        last_moves = {round_id: (made_by, penalties[seat.position]) for round_id, made_by, penalties in rows}
        points = [penalty for made_by, penalty in last_moves.values() if made_by == "bot"]
        seat.bots_rounds, seat.bots_points = len(points), sum(points)
        seat.rounds_won = sum(made_by != "bot" and penalty == 0 for made_by, penalty in last_moves.values())
        seat.save(update_fields=["bots_rounds", "bots_points", "rounds_won"])


def close_missed_rematches(apps: Any, editor: Any) -> None:
    seats = apps.get_model("games", "SeatRow").objects
    left_out = seats.filter(match__rematches__started_at__isnull=False, presence__in=["present", "away"], ready=False)
    seats.filter(match__in=left_out.values("match")).update(ready=False)


class Migration(migrations.Migration):
    dependencies = [("games", "0006_forfeits_stand_ins_and_rematches")]

    operations = list(map(migrations.RunPython, (put_forfeits_last, count_stand_ins_rounds, close_missed_rematches)))
