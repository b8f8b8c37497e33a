"""Tables for testing steps, with no database."""

from datetime import UTC, datetime

from games.match.change import Change
from games.match.formats import CASUAL
from games.match.public import PublicTable
from games.match.seat import Person, Seat
from games.match.secrecy import Secrets
from games.match.steps import progress, sitting
from games.match.table import Table
from games.match.terms import Level, MadeBy
from games.rules import CLASSIC

NOW = datetime(2030, 1, 1, tzinfo=UTC)


def dealt(format_=CASUAL, rules=CLASSIC, people=2, level=Level.EASY, secret="0c" * 32):
    """The players' ids count from 1, in the order of their seats."""
    seats = tuple(Seat(id=position, position=position, seen_at=NOW) for position in rules.seats)
    settings = {"format": format_, "rules": rules, "level": level}
    public = PublicTable(id=1, code="TABLE", seats=seats, waiting_since=NOW, changed_at=NOW, **settings)
    table = Table(public, Secrets(secret, secret))
    seated = {position: Person(position + 1, f"player {position + 1}") for position in range(people)}
    return again(sitting.deal_in(Change.at(table, NOW), people=seated))


def again(change):
    """The start of the change after this one."""
    return Change.at(change.concluded().whole, NOW)


def one_turn(change):
    seat = change.table.to_move
    move = change.whole.seat_view(seat.position).legal[0]
    return progress.take_turn(change, seat.position, move, MadeBy.BOT if seat.is_played_by_bot else MadeBy.PLAYER)


def played_out(change):
    while change.table.to_move:
        change = one_turn(change)
    return change
