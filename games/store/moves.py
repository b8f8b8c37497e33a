"""A move is a row while its match goes on. Once that ends, each round's rows are folded into one short text.

The text has three words a move, such as `7D 0p 1520`: the move; its seat and its maker's initial; and the milliseconds
since the move before it, or since 1970.
"""

from collections import defaultdict
from collections.abc import Collection, Iterator
from datetime import UTC, datetime, timedelta
from itertools import accumulate, pairwise
from typing import NamedTuple

from django.db import connection
from django.db.models import Exists, OuterRef, Q, QuerySet, TextField, Value
from django.db.models.expressions import RawSQL
from django.db.models.functions import Concat

from games.match.terms import MadeBy
from games.models.hidden import MoveRow, RoundRow
from games.rules import PASS
from infra import prepared

MAKERS = {maker[0]: maker for maker in MadeBy}
EPOCH, MILLISECOND = datetime(1970, 1, 1, tzinfo=UTC), timedelta(milliseconds=1)
AS_TEXT = """COALESCE(NULLIF(folded_moves, ''), (
    SELECT {joined}(code || ' ' || seat || substr(made_by, 1, 1) || ' 0', ' ')
    FROM (SELECT code, seat, made_by FROM games_move WHERE round_id = games_round.id ORDER BY "index") AS in_order
), '')"""


class StoredMove(NamedTuple):
    match: int
    round: int
    number: int  # From 0, within the round.
    seat: int
    code: str
    made_by: str
    made_at: datetime


def fold(match_id: int) -> None:
    rows = MoveRow.objects.filter(round__match=match_id)
    words: dict[int, list[str]] = defaultdict(list)
    latest: dict[int, int] = defaultdict(int)
    for round_id, code, seat, made_by, made_at in rows.values_list("round", "code", "seat", "made_by", "made_at"):
        moment = (made_at - EPOCH) // MILLISECOND
        words[round_id].append(f"{code} {seat}{made_by[0]} {moment - latest[round_id]}")
        latest[round_id] = moment
    for round_id, moves in words.items():
        prepared.update("games_round", {"folded_moves": " ".join(moves)}, id=round_id)
    rows.delete()


def as_text() -> RawSQL:
    """Adds to a query of rounds their moves as if all had been folded, though perhaps with no times."""
    joined = "string_agg" if connection.vendor == "postgresql" else "group_concat"
    return RawSQL(AS_TEXT.format(joined=joined), [], TextField())


def stored_moves(rounds: QuerySet[RoundRow]) -> list[StoredMove]:
    """Lists the moves of these rounds in order, whether they are rows or have been folded."""
    fields = "round__match", "round__number", "index", "seat", "code", "made_by", "made_at"
    found = list(map(StoredMove._make, MoveRow.objects.filter(round__in=rounds).values_list(*fields)))
    for match, number, text in rounds.values_list("match", "number", "folded_moves"):
        words = text.split()
        moves = zip(words[::3], words[1::3], accumulate(map(int, words[2::3])), strict=True)
        for index, (code, who, moment) in enumerate(moves):
            made_at = EPOCH + moment * MILLISECOND
            found.append(StoredMove(match, number, index, int(who[:-1]), code, MAKERS[who[-1]], made_at))
    return sorted(found)


def has_moved() -> Q:
    """Filters a query of seats to those whose person has made a move themselves."""
    rows = MoveRow.objects.filter(round__match=OuterRef("match"), seat=OuterRef("position"), made_by=MadeBy.PLAYER)
    word = Concat(Value(" "), OuterRef("position"), Value(f"{MadeBy.PLAYER[0]} "), output_field=TextField())
    return Q(Exists(rows)) | Q(Exists(RoundRow.objects.filter(match=OuterRef("match"), folded_moves__contains=word)))


def seconds_taken(match_ids: Collection[int]) -> Iterator[tuple[int, int, float]]:
    """Yields the match, the position and the time taken for each card that a person played in a first round."""
    for before, move in pairwise(stored_moves(RoundRow.objects.filter(match__in=match_ids, number=1))):
        if move.number and move.made_by == MadeBy.PLAYER and move.code != str(PASS):
            yield move.match, move.seat, (move.made_at - before.made_at).total_seconds()
