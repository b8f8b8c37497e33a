from collections.abc import Sequence
from typing import NamedTuple

from games import store
from games.features.recap.models import Bookmark
from games.match.public import PublicTable, Seated
from games.match.seat import Seat
from games.match.terms import Presence
from games.models import SeatRow
from games.rules import SeenMove


class Cost(NamedTuple):
    seat: Seat
    points: int
    total: int


class MissedRound(NamedTuple):
    number: int
    moves: list[tuple[Seat, SeenMove]]
    costs: list[Cost]  # Lowest first, and empty while it is being played.


def missed(table: PublicTable, player_id: int | None) -> list[MissedRound]:
    """Lists what has happened since the player last saw it."""
    seat = table.seat_of(player_id)
    mark = Bookmark.objects.filter(seat=seat.id).first() if seat else None
    if not (mark and table.round):
        return []
    rounds = []
    if mark.round < table.round_number:
        earlier = store.scored_rounds([table], player_id)[table.id][mark.round - 1 : table.round_number - 1]
        for each in earlier:
            moves = _moves(table, each.play.movers, each.play.moves)[mark.moves :] if each.number == mark.round else []
            rounds.append(MissedRound(each.number, moves, _costs(table, each.number)))
    seen = mark.moves if mark.round == table.round_number else 0
    if moves := _moves(table, table.round.movers, table.round.moves)[seen:]:
        rounds.append(MissedRound(table.round_number, moves, []))
    return rounds


def unseen_results(player_id: int) -> list[Seated]:
    marks = Bookmark.objects.filter(seat__player=player_id, seat__ended_at__isnull=False)
    if not (unseen := list(marks.values_list("pk", flat=True))):
        return []
    return store.seated(SeatRow.objects.filter(pk__in=unseen).exclude(presence=Presence.LEFT).order_by("-ended_at"))


def _moves(table: PublicTable, movers: Sequence[int], moves: Sequence[SeenMove]) -> list[tuple[Seat, SeenMove]]:
    return [(table.seats[mover], move) for mover, move in zip(movers, moves, strict=True)]


def _costs(table: PublicTable, number: int) -> list[Cost]:
    points, totals = table.scores[number - 1], table.rules.totals(table.scores[:number])
    return sorted(map(Cost, table.seats, points, totals), key=lambda cost: cost.points)
