"""The game that a waiting room will play, and so how many seats it has."""

from dataclasses import replace

from games.match.change import Change
from games.match.seat import Seat
from games.match.terms import Phase
from games.rules import Game, Reason, Refused, Rules, Why


def choose_game(change: Change, *, player: int | None, game: Game, rules: Rules) -> Change:
    table = change.table
    if not change.own_seat(player).is_host:
        raise Refused(Reason.ILLEGAL, Why.HOST_CHOOSES)
    if table.phase is not Phase.WAITING:
        raise Refused(Reason.ILLEGAL, Why.TOO_LATE_TO_CHOOSE)
    if rules.players < len(table.people):
        raise Refused(Reason.ILLEGAL, Why.TOO_FEW_SEATS, count=len(table.people))
    return resize(change.to(replace(table, game=game, rules=rules)), rules.players)


def resize(change: Change, players: int) -> Change:
    """Seats are added at the end. The last free ones are taken away, and the rest close up in order."""
    table = change.table
    spare = table.free_seats[::-1][: max(len(table.seats) - players, 0)]
    kept = [seat for seat in table.seats if seat not in spare]
    added = [Seat(position=position, seen_at=change.now) for position in range(len(kept), players)]
    seats = tuple(replace(seat, position=position) for position, seat in enumerate(kept + added))
    return change.to(replace(table, seats=seats, rules=replace(table.rules, players=players)))
