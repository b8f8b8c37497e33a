"""Does whatever has fallen due at a table: a bot's turn, or a clock."""

import logging
from contextlib import suppress
from datetime import timedelta

from django.db import connection, transaction
from django.db.models import Case, F, Q, When
from django.utils import timezone

from games import store
from games.match.deadlines import OVERDUE_AFTER, Job
from games.match.terms import Phase
from games.models import Match
from games.rules import Refused
from games.scheduling.bot_runner import BotRunner
from games.scheduling.metrics import BOT_DELAY_SECONDS, OVERDUE_MATCHES

RETRY_AFTER = timedelta(seconds=5)
LOST_AFTER = timedelta(seconds=0.5)  # Until then, its task is taken to be on its way.
MAX_PER_SWEEP = 100  # A second or two's work.
AT_ONCE = Q(due_at__lte=F("waiting_since"))  # A bot's turn, or a slow table's next deal.

logger = logging.getLogger(__name__)


def run_due(code: str) -> None:
    """Does whatever is due at one table."""
    bots = BotRunner()
    # A refusal means that another worker is thinking, and will move.
    with suppress(Match.DoesNotExist, Refused):
        met = store.meet_deadline(code, bots.choose)
        bots.release()
        if met and met.job is Job.PLAY_FOR_BOT:
            BOT_DELAY_SECONDS.observe((timezone.now() - met.at).total_seconds())


def sweep() -> None:
    """Finds the clocks that have run out, and acts on them."""
    if store.uptime().has_stopped(timezone.now()):
        OVERDUE_MATCHES.set(0)  # Every clock is waiting, as it should.
        return
    OVERDUE_MATCHES.set(Match.objects.filter(due_at__lt=timezone.now() - OVERDUE_AFTER).count())
    _run_all_due(~AT_ONCE)


def sweep_for_bots() -> None:
    """Finds turns whose wake-up was lost. It has a thread of its own, so no clock waits while a bot thinks."""
    if store.is_anything_due(lost_at := timezone.now() - LOST_AFTER):
        _run_all_due(AT_ONCE & Q(due_at__lt=lost_at))


def _run_all_due(which: Q) -> None:
    """Does the work here, because as tasks a backlog would be queued again each second, ahead of every bot's turn."""
    play_first = Case(When(phase=Phase.WAITING, then=1), default=0)
    matches = Match.objects.filter(which, due_at__lte=timezone.now()).order_by(play_first, "due_at")
    due = list(matches.values_list("code", flat=True)[:MAX_PER_SWEEP])
    for code in _not_locked(due) if due else ():
        try:
            run_due(code)
        except Exception:
            if not (connection.connection and connection.is_usable()):
                raise  # The database is away, for this match and all the rest.
            logger.exception("Match %s failed, and will be tried again", code)
            # To the back of the line, so that no number of failing matches can starve the rest.
            with suppress(Match.DoesNotExist):
                store.reschedule(code, timezone.now() + RETRY_AFTER, version=store.version_of(code))


@transaction.atomic
def _not_locked(codes: list[str]) -> list[str]:
    """Leaves out locked matches, since waiting for one that a frozen process holds would stop every other clock."""
    free = set(Match.objects.select_for_update(skip_locked=True).filter(code__in=codes).values_list("code", flat=True))
    return [code for code in codes if code in free]
