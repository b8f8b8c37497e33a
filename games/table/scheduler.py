"""Does whatever has fallen due at a table: a bot's turn, or a clock."""

import logging
import traceback
from contextlib import suppress
from datetime import timedelta
from functools import partial

from django.db import connection, transaction
from django.db.models import Case, When
from django.utils import timezone

from games import store
from games.bots import bot_for
from games.match.deadlines import Job
from games.match.steps.clock import meet_deadline
from games.match.table import Table
from games.match.terms import Level, Phase
from games.models import Match
from games.rules import Move
from games.table.heartbeat import uptime
from games.table.metrics import BOT_DELAY_SECONDS, OVERDUE_MATCHES

RETRY_AFTER = OVERDUE_AFTER = timedelta(seconds=5)
MOST_A_SWEEP = 100  # A second or two's work.

logger = logging.getLogger(__name__)


def attend(code: str) -> None:
    with suppress(Match.DoesNotExist):
        change = store.change(code, partial(meet_deadline, uptime=uptime(), choose=choice_of))
        met = change.before.deadline
        if change.is_empty:
            store.reschedule(code, met and met.at, version=change.table.version)
        elif met and met.job is Job.PLAY_FOR_BOT:
            BOT_DELAY_SECONDS.observe((timezone.now() - met.at).total_seconds())


def sweep() -> None:
    """Every worker runs this each second. It finds clocks that have run out, and wake-ups that were lost.

    It does the work itself: as tasks, a backlog would be queued again each second, ahead of every bot's turn.
    """
    due = due_codes()
    OVERDUE_MATCHES.set(Match.objects.filter(due_at__lt=timezone.now() - OVERDUE_AFTER).count() if due else 0)
    for code in _not_locked(due) if due else ():
        try:
            attend(code)
        except Exception:
            if not (connection.connection and connection.is_usable()):
                raise  # The database is away, for this match and all the rest.
            logger.exception("Match %s failed, and will be tried again", code)
            # To the back of the line, so that no number of failing matches can starve the rest.
            with suppress(Match.DoesNotExist):
                store.reschedule(code, timezone.now() + RETRY_AFTER, version=store.version_of(code))


def choice_of(level: Level, table: Table, position: int) -> Move:
    view = table.seat_view(position)
    if len(view.legal) == 1:
        return view.legal[0]
    try:
        return view.legal[view.legal.index(bot_for(level).choose(view, table.luck()))]
    except Exception as error:
        # Its message could name a hidden card, so only its kind and where it came from are logged.
        where = "".join(traceback.format_tb(error.__traceback__))
        logger.error("Match %s: the %s bot failed with %s\n%s", table.code, level, type(error).__name__, where)
        return view.legal[0]


def due_codes() -> list[str]:
    play_first = Case(When(phase=Phase.WAITING, then=1), default=0)
    due = Match.objects.filter(due_at__lte=timezone.now()).order_by(play_first, "due_at")
    return list(due.values_list("code", flat=True)[:MOST_A_SWEEP])


@transaction.atomic
def _not_locked(codes: list[str]) -> list[str]:
    """Waiting for a match that a frozen process holds would stop every other clock."""
    free = set(Match.objects.select_for_update(skip_locked=True).filter(code__in=codes).values_list("code", flat=True))
    return [code for code in codes if code in free]
