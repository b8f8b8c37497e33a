"""A bot's turn."""

from random import Random

from games.actions import progress
from games.actions.changing import changing
from games.bots import bot_for
from games.models import MadeBy, Match
from games.queries.table import read_table
from games.rules import Move, SeatView


def play_bot_turn(*, code: str) -> None:
    before = read_table(code)
    seat = before.to_move
    if not (seat and seat.bot and (view := before.seat_view(seat))):
        return
    # The bot thinks before the lock is taken. Any change meanwhile has asked for a wake-up of its own.
    move = _choose(seat.bot, view, _luck(before.match, len(before.rounds), view))
    with changing(code) as table:
        if table.match.version == before.match.version:
            progress.take_turn(table, table.seats[seat.position], move, MadeBy.BOT)


def _choose(level: str, view: SeatView, rng: Random) -> Move:
    return view.legal[0] if len(view.legal) == 1 else bot_for(level).choose(view, rng)


def _luck(match: Match, round_number: int, view: SeatView) -> Random:
    """The same position gets the same answer, so Undo never rerolls. `Random` hashes a text seed."""
    return Random(" ".join(map(str, (match.salt, round_number, *view.moves))))
