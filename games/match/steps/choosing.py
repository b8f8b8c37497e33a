"""What the host chooses in a waiting room: the game and its seats, the clock, the bots' level and the listing."""

from dataclasses import replace

from games.match.change import Change
from games.match.seat import Seat
from games.match.terms import Level, Phase
from games.rules import Game, Reason, Refused, Rules, Why


def choose_game(
    change: Change,
    *,
    player: int | None,
    game: Game,
    rules: Rules,
    keep_seats: bool = False,
    clock: int | None = None,
    level: Level | None = None,
    listed: bool | None = None,
) -> Change:
    """Sets the room's game, and whichever other settings are given. `keep_seats` ignores the rules' players."""
    table = change.table
    if not change.own_seat(player).is_host:
        raise Refused(Reason.ILLEGAL, Why.HOST_CHOOSES)
    if table.phase is not Phase.WAITING:
        raise Refused(Reason.ILLEGAL, Why.TOO_LATE_TO_CHOOSE)
    players = len(table.seats) if keep_seats else rules.players
    if players < len(table.people):
        raise Refused(Reason.ILLEGAL, Why.TOO_FEW_SEATS, count=len(table.people))
    if listed and not table.may_be_listed:
        raise Refused(Reason.ILLEGAL, Why.NOT_FOR_THE_LOBBY)
    clock = table.clock if clock is None else clock
    listed = table.listed if listed is None else listed
    table = replace(table, game=game, rules=rules, clock=clock, level=level or table.level, listed=listed)
    if table.is_slow and (listed or not table.format.may_be_slow):
        raise Refused(Reason.ILLEGAL, Why.SLOW_BY_INVITATION)
    return resize(change.to(table), players)


def resize(change: Change, players: int) -> Change:
    """Changes the number of seats. New ones go at the end; or the last free ones go, and the rest close up."""
    table = change.table
    spare = table.free_seats[::-1][: max(len(table.seats) - players, 0)]
    kept = [seat for seat in table.seats if seat not in spare]
    added = [Seat(position=position, seen_at=change.now) for position in range(len(kept), players)]
    seats = tuple(replace(seat, position=position) for position, seat in enumerate(kept + added))
    return change.to(replace(table, seats=seats, rules=replace(table.rules, players=players)))
