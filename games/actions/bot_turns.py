"""A bot's choice, for its own seat or for a person who is not there to make it."""

import logging
import traceback
from random import Random

from django.utils import timezone

from games.actions import progress
from games.actions.changing import change
from games.bots import bot_for
from games.metrics import BOT_DELAY_SECONDS
from games.models import MadeBy, Seat
from games.queries.table import Table
from games.rules import Move

logger = logging.getLogger(__name__)


def play_for_bot(seen: Table, seat: Seat) -> None:
    # The bot thinks with no lock held. Any change meanwhile has asked for a wake-up of its own.
    version, since = seen.match.version, seen.match.waiting_since
    move = choice_of(seen.match.level, seen, seat)

    def step(table: Table) -> None:
        if table.match.version == version:
            progress.take_turn(table, table.seats[seat.position], move, MadeBy.BOT)

    if change(seen.match.code, step, seen):
        BOT_DELAY_SECONDS.observe((timezone.now() - since).total_seconds())


def choice_of(level: str, table: Table, seat: Seat) -> Move:
    view = table.seat_view(seat)
    if len(view.legal) == 1:
        return view.legal[0]
    try:
        return view.legal[view.legal.index(bot_for(level).choose(view, luck_at(table)))]
    except Exception as error:
        # Its message could name a hidden card, so only its kind and where it came from are logged.
        where = "".join(traceback.format_tb(error.__traceback__))
        logger.error("Match %s: the %s bot failed with %s\n%s", table.match.code, level, type(error).__name__, where)
        return view.legal[0]


def luck_at(table: Table) -> Random:
    """The same position gets the same answer, so Undo never rerolls. `Random` hashes a text seed."""
    return Random(" ".join(map(str, (table.match.salt, len(table.rounds), *table.play.moves))))
