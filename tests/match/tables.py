"""Tables for testing steps, with no database."""

from datetime import UTC, datetime
from random import Random

from games.match.change import Change
from games.match.formats import CASUAL
from games.match.public import PublicTable
from games.match.seat import Person, Seat
from games.match.secrecy import Secrets
from games.match.steps import progress, sitting
from games.match.table import Table
from games.match.terms import Level, MadeBy
from games.protocol.views import own_part, public_part
from games.rules import CLASSIC, FaceDown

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


def message(table, position):
    return {**public_part(table.public, NOW), **own_part(table.public, position, table.seat_view(position))}


def at_random(change, rng):
    seat = change.table.to_move.position
    return progress.take_turn(change, seat, rng.choice(change.whole.seat_view(seat).legal), MadeBy.PLAYER)


def until(change, test, seed=0):
    rng = Random(seed)
    while not test(change.whole):
        change = again(at_random(change, rng) if change.table.to_move else progress.deal(change))
    return change


def legal(table):
    return table.seat_view(table.public.to_move.position).legal if table.public.to_move else ()


def must_part_with_a_card(table):
    """Says whether the seat to move has several cards to choose from, to give or to discard."""
    return len(legal(table)) > 1 and isinstance(legal(table)[0], FaceDown)
