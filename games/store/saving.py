"""From a change to rows. What every move needs is prepared SQL; the rest is the ORM."""

from itertools import chain, groupby

from games.match import events
from games.match.change import Change
from games.match.public import PublicTable
from games.match.seat import Seat
from games.models import SeatRow
from games.models.hidden import MoveRow, RoundRow
from games.protocol.views import codes, to_json
from games.rules import Move, Rules, deal_from, seed_of
from games.store.loading import MATCH_FIELDS, SEAT_FIELDS
from games.store.moves import fold
from infra import prepared

COLUMNS = (*MATCH_FIELDS, "game", "rules", "cut_from", "level", "phase", "removed")
ADD_MOVES = 'INSERT INTO games_move (round_id, "index", seat, code, made_by, made_at) VALUES '
A_MOVE = "((SELECT id FROM games_round WHERE match_id = %s AND number = %s), %s, %s, %s, %s, %s)"


def save(change: Change) -> bool:
    """Saves the change, and returns True, if the stored version is still the one that it began from."""
    before, table = change.before, change.table
    changed = [name for name in COLUMNS if getattr(table, name) != getattr(before, name)]
    columns = {name: _stored(getattr(table, name)) for name in changed}
    columns["due_at"] = change.whole.deadline and change.whole.deadline.at
    columns["chooser"] = change.whole.chooser and change.whole.chooser.position
    if not prepared.update("games_match", columns, id=table.id, version=before.version):
        return False
    _save_seats(before, table)
    moves = iter(change.moves)
    for kind, run in groupby(change.events, type):
        if kind is events.MoveMade:
            _save_moves(change, [(event, next(moves)) for event in run if isinstance(event, events.MoveMade)])
        else:
            for event in run:
                _save_event(change, event)
    return True


def _save_seats(before: PublicTable, table: PublicTable) -> None:
    """Saves the seats in order, so that one which closes up finds its new position free."""
    stored = {seat.id: seat for seat in before.seats}
    if gone := stored.keys() - {seat.id for seat in table.seats}:
        SeatRow.objects.filter(pk__in=gone).delete()
    for seat in table.seats:
        if not (old := stored.get(seat.id)):
            SeatRow.objects.create(match_id=table.id, **_seat_columns(table, seat))
        elif seat is not old and (columns := _changed(_seat_columns(before, old), _seat_columns(table, seat))):
            prepared.update("games_seat", columns, id=seat.id)


def _save_moves(change: Change, made: list[tuple[events.MoveMade, Move]]) -> None:
    rows = [(change.table.id, it.round, it.index, it.position, str(move), it.made_by, change.now) for it, move in made]
    prepared.run(ADD_MOVES + ", ".join([A_MOVE] * len(rows)), list(chain(*rows)))


def _save_event(change: Change, event: events.Event) -> None:
    match_id = change.table.id
    match event:
        case events.MovesTakenBack(number, first):
            MoveRow.objects.filter(round__match=match_id, round__number=number, index__gte=first).delete()
        case events.RoundDealt(number, is_set):
            seed = "" if is_set else seed_of(change.whole.secrets.secret, number)
            # One change may deal several rounds, and only the latest one's hands are still on the table.
            hands = change.whole.hands if is_set else deal_from(seed, change.table.rules, number)
            dealt = [codes(sorted(hand)) for hand in hands]
            RoundRow.objects.create(match_id=match_id, number=number, seed=seed, hands=dealt)
        case events.RoundScored(number, penalties, for_passes):
            scored = RoundRow.objects.filter(match=match_id, number=number)
            scored.update(penalties=penalties, for_passes=for_passes if any(for_passes) else None)
        case events.MatchEnded():
            fold(match_id)


def _changed(old: dict[str, object], new: dict[str, object]) -> dict[str, object]:
    """Picks the columns that differ. The others are left alone, since `note_seen` may have moved them on."""
    return {name: value for name, value in new.items() if value != old[name]}


def _stored(value: object) -> object:
    value = value.as_json() if isinstance(value, Rules) else value
    return to_json(value) if isinstance(value, dict | tuple) else value


def _seat_columns(table: PublicTable, seat: Seat) -> dict[str, object]:
    return {name: getattr(seat, name) for name in SEAT_FIELDS} | {
        "position": seat.position,
        "presence": seat.presence,
        "player_id": seat.player,
        "weakest_bot": seat.weakest_bot or "",
        "forfeit": seat.forfeit or "",
        "awaits_rating": table.format.is_rated and seat in table.people and not seat.ended_at,
    }
