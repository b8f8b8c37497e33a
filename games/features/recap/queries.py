from typing import NamedTuple

from games import store
from games.features.recap.models import Bookmark
from games.match.public import PublicTable, Seated
from games.match.seat import Seat
from games.match.terms import Presence
from games.models import SeatRow
from games.protocol.messages import View
from games.rules import Card, SeatView, SeenMove
from games.rules.cards import card_in, in_public
from games.rules.turns import Turns


class Cost(NamedTuple):
    seat: Seat
    points: int
    total: int


class MissedMove(NamedTuple):
    seat: Seat
    move: SeenMove  # As the player would have seen it made.
    receiver: Seat | None

    @property
    def card(self) -> Card | None:
        return card_in(self.move)

    @property
    def public(self) -> str:
        return str(in_public(self.move))


class MissedRound(NamedTuple):
    number: int
    moves: list[MissedMove]
    costs: list[Cost]  # Lowest first, and empty while it is being played.


def missed(table: PublicTable, view: View) -> list[MissedRound]:
    """Lists what has happened since the player whose view this is last saw it."""
    if view["you"] is None:
        return []
    seat = table.seats[view["you"]]
    mark = Bookmark.objects.filter(seat=seat.id).first()
    if not (mark and table.round):
        return []
    rounds = []
    if mark.round < table.round_number:
        earlier = store.scored_rounds([table], seat.player)[table.id][mark.round - 1 : table.round_number - 1]
        for each in earlier:
            moves = _moves(table, seat, each.play) if each.number == mark.round else []
            rounds.append(MissedRound(each.number, moves[mark.moves :], _costs(table, each.number)))
    seen = mark.moves if mark.round == table.round_number else 0
    if moves := _moves(table, seat, SeatView.from_json(view))[seen:]:
        rounds.append(MissedRound(table.round_number, moves, []))
    return rounds


def unseen_results(player_id: int) -> list[Seated]:
    marks = Bookmark.objects.filter(seat__player=player_id, seat__ended_at__isnull=False)
    if not (unseen := list(marks.values_list("pk", flat=True))):
        return []
    return store.seated(SeatRow.objects.filter(pk__in=unseen).exclude(presence=Presence.LEFT).order_by("-ended_at"))


def _moves(table: PublicTable, own: Seat, turns: Turns) -> list[MissedMove]:
    """Leaves the others' cards face down even in a scored round, so that the player's own stand out."""
    listed = []
    for index, move in enumerate(turns.moves_seen_by(own.position)):
        to = turns.receiver(index)
        listed.append(MissedMove(table.seats[turns.movers[index]], move, None if to is None else table.seats[to]))
    return listed


def _costs(table: PublicTable, number: int) -> list[Cost]:
    points, totals = table.scores[number - 1], table.rules.totals(table.scores[:number])
    return sorted(map(Cost, table.seats, points, totals), key=lambda cost: cost.points)
