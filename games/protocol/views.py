"""The `view` message. It is built from what is public and one seat's view, so there is nothing to take out of it."""

from collections import Counter
from collections.abc import Iterable
from datetime import datetime
from math import ceil

import orjson

from games.match.deadlines import MISSED_MOVES_TO_FORFEIT, clock_ends_at, clock_of, timeouts_to_short_clock
from games.match.public import PublicTable
from games.match.ratings import HARD_BOT
from games.match.seat import Seat
from games.match.terms import Level, Phase
from games.protocol.messages import FittingPart, OwnPart, PassEntry, PublicPart, SeatEntry
from games.rules import PASS, Passing, SeatView, SeenMove
from games.rules.fitting import Fitting
from games.rules.turns import Turns
from games.words.names import Called

NEAR_TARGET_PERCENT = 70


def public_part(table: PublicTable, now: datetime) -> PublicPart:
    seen, to_move, ends = table.round, table.to_move, clock_ends_at(table)
    target, awaited = table.rules.target, table.awaited
    return {
        "type": "view",
        "version": table.version,
        "kind": table.format.kind,
        "game": table.game,
        "rules": table.rules.as_json(),
        "cut_short": table.cut_from is not None,
        "level": table.level,
        "clock": table.clock,
        "slow": table.is_slow,
        "solo": table.format.is_solo,
        "single_round": table.format.is_single_round,
        "listed": table.listed,
        "phase": table.phase,
        "fingerprint": table.fingerprint or None,
        "seats": [None if seat.is_empty else _entry(table, seat) for seat in table.seats],
        "round": table.round_number,
        "leader": seen.leader if seen else None,
        "movers": list(seen.movers) if seen else [],
        "laid": list(seen.tally.laid) if seen else [],
        "extra_turns": list(seen.tally.extra_turns) if seen else [],
        "passes": _passes(seen) if seen else [],
        "passes_left": seen.passes_left if seen else None,
        "may_pass_by_choice": seen.may_pass_by_choice if seen else False,
        "round_places": list(seen.places) if seen else [],
        **fitting_part(seen.fitting if seen else Fitting({}, {})),
        "owed": seen.tally.owed if seen else None,
        "turn": to_move.position if to_move else None,
        "seconds_left": max(0, round((ends - now).total_seconds(), 1)) if ends else None,
        "paused": _is_under_way(table) and not table.present,
        "awaited": awaited,
        "stalling": awaited if table.stalled else [],
        "near_target_from": ceil(target * NEAR_TARGET_PERCENT / 100) if target else None,
        "scores": list(map(list, table.scores)),
        "for_passes": list(map(list, table.for_passes)),
        "remaining": [codes(sorted(hand)) for hand in seen.remaining] if seen and seen.remaining else None,
        "places": [seat.place for seat in table.seats] if table.phase is Phase.FINISHED else None,
    }


def fitting_part(fitting: Fitting) -> FittingPart:
    return {
        "fits_from": {str(card): count for card, count in fitting.since.items()},
        "shut": {str(card): list(counts) for card, counts in fitting.shut.items()},
    }


def spectators_part(table: PublicTable) -> OwnPart:
    return {
        "you": None,
        "moves": codes(table.round.known_moves) if table.round else [],
        "hand": [],
        "legal": [],
        "needs": {},
        "autoplay": False,
        "forced": [],
        "can_undo": False,
        "can_call_last_round": False,
        "removed": False,
    }


def own_part(table: PublicTable, position: int, seen: SeatView | None) -> OwnPart:
    """There is nothing to be seen in a waiting room."""
    seat = table.seats[position]
    if not seen:
        return spectators_part(table) | {"you": position, "autoplay": seat.autoplay}
    hand, grid = sorted(seen.hand), seen.grid
    return {
        "you": position,
        "moves": codes(seen.moves),
        "hand": codes(hand),
        "legal": codes(seen.legal) if table.to_move else [],
        "needs": {str(card): str(needed) for card in hand if (needed := grid.awaited(card))},
        "autoplay": seat.autoplay,
        "forced": seen.forced_turns if seat.autoplay else [],
        "can_undo": table.can_undo(seen),
        "can_call_last_round": _can_call_last_round(table, seat),
        "removed": False,
    }


def to_json(value: object) -> str:
    return orjson.dumps(value).decode()


def joined(public: str, own: str) -> str:
    """The view's JSON from that of its parts, so that the long one is written once for the whole table."""
    return f"{public[:-1]},{own[1:]}"


def codes(moves: Iterable[SeenMove]) -> list[str]:
    return list(map(str, moves))


def _is_under_way(table: PublicTable) -> bool:
    return table.phase in (Phase.PLAYING, Phase.SCORED)


def _can_call_last_round(table: PublicTable, seat: Seat) -> bool:
    is_last_already = table.rules.rounds == table.round_number
    return table.format.may_cut_short and _is_under_way(table) and table.is_in_charge(seat) and not is_last_already


def _passes(seen: Turns) -> list[PassEntry]:
    """Lists the passes that count against a seat. A free pass does not, and nor does declining an extra turn."""
    rule = seen.rules.passing
    if not seen.rules.counts_passes:
        return []
    passers = {index: seen.movers[index] for index, move in enumerate(seen.moves) if move is PASS}
    if seen.turn is not None:
        passers[len(seen.moves)] = seen.turn
    entries: list[PassEntry] = []
    made: Counter[int] = Counter()
    for index, seat in passers.items():
        if index not in seen.tally.extra_turns:
            made[seat] += 1
            owes = made[seat] if rule is Passing.CHIP else 0
            entries.append({"index": index, "owes": owes, "token": seat if rule is Passing.TOKEN else None})
    return entries


def _called(table: PublicTable, seat: Seat) -> Called:
    """Leaves out "(guest)" at a match among friends, unless it tells two of them apart."""
    called = seat.called
    is_among_friends = not table.listed and table.phase is not Phase.WAITING
    if is_among_friends and called["code"] == "named_guest" and not seat.namesake:
        return {**called, "code": "name"}
    return called


def _entry(table: PublicTable, seat: Seat) -> SeatEntry:
    level = table.level_of(seat)
    bots_rating = round(HARD_BOT.mu) if seat.is_bot and level is Level.HARD else None
    return {
        "name": seat.name,
        "called": _called(table, seat),
        "face": seat.face,
        "bot": level,
        "character": seat.character or None,
        "guest": bool(seat.person and not seat.person.name),
        "program": seat.is_program,
        "host": seat.is_host,
        "rating": seat.person.rating if seat.person else bots_rating,
        "rating_after": round(seat.rated.after) if seat.rated else None,
        "rating_change": seat.rated.points if seat.rated else None,
        "away": seat.is_absent,
        "left": seat.has_left,
        "bot_took_over": seat.bot_took_over,
        "forfeit": seat.forfeit,
        "ready": seat.ready and seat.person is not None,
        "clock": clock_of(table, seat),
        "timeouts": seat.timeouts,
        "timeouts_in_a_row": seat.timeouts_in_a_row,
        "timeouts_to_short_clock": timeouts_to_short_clock(table, seat),
        "moves_to_forfeit": MISSED_MOVES_TO_FORFEIT - seat.moves_missed if table.format.is_rated else None,
        "cards": table.round.counts[seat.position] if table.round else 0,
        "total": seat.total,
    }
