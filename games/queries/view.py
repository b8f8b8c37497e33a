"""The `view` message. It is built from the public facts and one seat's own; nothing is ever taken out of it."""

from collections.abc import Iterable
from typing import Any

from django.utils import timezone

from games.bots.classic import SEATS
from games.models import Kind, Phase, Seat
from games.queries.duties import MISSED_MOVES_TO_FORFEIT, clock_of, deadline
from games.queries.table import Table
from games.rules import CLASSIC, Move

View = dict[str, Any]

SPECTATORS_PART: View = {"you": None, "hand": [], "legal": [], "needs": {}, "can_undo": False}


def view_for(table: Table, player_id: int | None) -> View:
    seat = table.seat_of(player_id)
    return public_part(table) | (own_part(table, seat) if seat else SPECTATORS_PART)


def joined(public: str, own: str) -> str:
    """The view's JSON from that of its parts, so that the long one is written once for the whole table."""
    return f"{public[:-1]}, {own[1:]}"


def public_part(table: Table) -> View:
    match, to_move, ends = table.match, table.to_move, deadline(table)
    play = table.play if table.rounds else None
    return {
        "type": "view",
        "version": match.version,
        "kind": match.kind,
        "rules": CLASSIC.as_json(),
        "solo": match.kind == Kind.PRACTICE,
        "level": match.level,
        "clock": match.clock,
        "single_round": match.single_round,
        "listed": match.listed,
        "phase": match.phase,
        "fingerprint": match.fingerprint or None,
        "seats": [None if seat.is_empty else _seat(table, seat) for seat in table.seats],
        "round": len(table.rounds),
        "leader": play.leader if play else None,
        "moves": _codes(play.moves) if play else [],
        "movers": play.movers if play else [],
        "fits_from": {str(card): count for card, count in play.fits_from.items()} if play else {},
        "turn": to_move.position if to_move else None,
        "seconds_left": max(0, round((ends - timezone.now()).total_seconds(), 1)) if ends else None,
        "stalling": [seat.position for seat in table.awaited] if match.stalled else [],
        "scores": table.scores,
        "remaining": [_codes(sorted(play.hand(seat))) for seat in SEATS] if play and play.is_over else None,
        "places": [seat.place for seat in table.seats] if match.phase == Phase.FINISHED else None,
    }


def own_part(table: Table, seat: Seat) -> View:
    if not table.rounds:
        return SPECTATORS_PART | {"you": seat.position}
    return {
        "you": seat.position,
        "hand": _codes(sorted(table.play.hand(seat.position))),
        "legal": _codes(table.seat_view(seat).legal) if seat is table.to_move else [],
        "needs": {
            str(card): str(needed)
            for card in sorted(table.play.hand(seat.position))
            if (needed := table.play.grid.awaited(card))
        },
        "can_undo": table.can_undo(seat),
    }


def _seat(table: Table, seat: Seat) -> View:
    return {
        "name": seat.name,
        "called": seat.called,
        "bot": seat.bot,
        "guest": seat.is_guest,
        "host": seat.is_host,
        "rating": seat.rating,
        "rating_change": seat.rated.points if seat.rated else None,
        "away": seat.away,
        "left": seat.left,
        "ready": seat.ready,
        "clock": clock_of(seat).seconds,
        "timeouts": seat.timeouts,
        "moves_to_forfeit": MISSED_MOVES_TO_FORFEIT - seat.moves_missed if seat.match.kind == Kind.RANKED else None,
        "cards": table.play.counts[seat.position] if table.rounds else 0,
        "total": seat.total,
    }


def _codes(moves: Iterable[Move]) -> list[str]:
    return list(map(str, moves))
