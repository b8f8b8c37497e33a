"""Questions about stored moves whose answers name no card."""

from collections.abc import Collection, Iterator
from itertools import pairwise

from django.db.models import Exists, OuterRef

from games.match.terms import MadeBy
from games.models.hidden import MoveRow
from games.rules import PASS


def has_moved() -> Exists:
    """Filters a query of seats to those whose person has made a move themselves."""
    moves = MoveRow.objects.filter(round__match=OuterRef("match"), seat=OuterRef("position"), made_by=MadeBy.PLAYER)
    return Exists(moves)


def seconds_taken(match_ids: Collection[int]) -> Iterator[tuple[int, int, float]]:
    """Yields the match, the position and the time taken for each card that a person played in a first round."""
    moves = MoveRow.objects.filter(round__match__in=match_ids, round__number=1).order_by("round_id", "index")
    for before, move in pairwise(moves.values("round__match", "index", "seat", "code", "made_by", "made_at")):
        if move["index"] and move["made_by"] == MadeBy.PLAYER and move["code"] != str(PASS):
            yield move["round__match"], move["seat"], (move["made_at"] - before["made_at"]).total_seconds()
