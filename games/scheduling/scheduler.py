"""Does whatever has fallen due at a table: a bot's turn, or a clock."""

import logging
from contextlib import suppress
from datetime import timedelta
from functools import partial

from django.conf import settings
from django.core.cache import cache
from django.db import connection, transaction
from django.db.models import Case, F, Q, When
from django.utils import timezone
from redis import RedisError

from games import store
from games.bots import bot_for
from games.match.deadlines import OVERDUE_AFTER, Job
from games.match.steps.clock import meet_deadline
from games.match.table import Table
from games.match.terms import Level, Phase
from games.models import Match
from games.rules import Move, Reason, Refused, Why
from games.scheduling.failures import log_failure
from games.scheduling.metrics import BOT_DELAY_SECONDS, OVERDUE_MATCHES

RETRY_AFTER = timedelta(seconds=5)
LOST_AFTER = timedelta(seconds=0.5)  # Until then, its task is taken to be on its way.
MAX_PER_SWEEP = 100  # A second or two's work.
CLAIM_SECONDS = 3  # A turn is free again after this long, in case its worker has died.
AT_ONCE = Q(due_at__lte=F("waiting_since"))  # Only a bot's turn falls due with no wait.

logger = logging.getLogger(__name__)


def run_due(code: str) -> None:
    thought = Thought()
    # A refusal means that another worker is thinking, and will move.
    with suppress(Match.DoesNotExist, Refused):
        change = store.change(code, partial(meet_deadline, uptime=store.uptime, choose=thought.choose))
        thought.release()
        met = change.before.deadline
        if change.is_empty:
            store.reschedule(code, met and met.at, version=change.table.version)
        elif met and met.job is Job.PLAY_FOR_BOT:
            BOT_DELAY_SECONDS.observe((timezone.now() - met.at).total_seconds())


def sweep() -> None:
    """Every worker runs this each second, to find the clocks that have run out."""
    if store.uptime().has_stopped(timezone.now()):
        OVERDUE_MATCHES.set(0)  # Every clock is waiting, as it should.
        return
    OVERDUE_MATCHES.set(Match.objects.filter(due_at__lt=timezone.now() - OVERDUE_AFTER).count())
    _run_all_due(~AT_ONCE)


def sweep_for_bots() -> None:
    """Finds turns whose wake-up was lost. It has a thread of its own, so no clock waits while a bot thinks."""
    _run_all_due(AT_ONCE & Q(due_at__lt=timezone.now() - LOST_AFTER))


def _run_all_due(which: Q) -> None:
    """It does the work itself: as tasks, a backlog would be queued again each second, ahead of every bot's turn."""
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


class Thought:
    """Claims the match before thinking, so that no other worker thinks too, and remembers if the step runs again."""

    def __init__(self) -> None:
        self.claim = ""
        self.chosen: dict[object, Move] = {}

    def choose(self, level: Level, table: Table, position: int) -> Move:
        if len(legal := table.play.legal_with(table.play.hand(position))) == 1:
            return legal[0]
        if not self.claim:
            claim = f"thinking:{table.code}:{table.moved_in}:{table.level}"
            with suppress(RedisError):
                if not cache.add(claim, True, CLAIM_SECONDS):
                    raise Refused(Reason.STALE, Why.TABLE_CHANGED)
            self.claim = claim
        if (turn := (level, table.round_number, table.play.moves)) not in self.chosen:
            self.chosen[turn] = choice_of(level, table, position)
        return self.chosen[turn]

    def release(self) -> None:
        """Redis forgets a claim by itself, but the cache in memory keeps it until it is full."""
        if self.claim and not settings.REDIS_URL:
            cache.delete(self.claim)


def choice_of(level: Level, table: Table, position: int) -> Move:
    view = table.bots_view(position)
    try:
        return view.legal[view.legal.index(bot_for(level).choose(view, table.luck()))]
    except Exception as error:
        log_failure(table.code, f"{level} bot", error)
        return view.legal[0]


@transaction.atomic
def _not_locked(codes: list[str]) -> list[str]:
    """Waiting for a match that a frozen process holds would stop every other clock."""
    free = set(Match.objects.select_for_update(skip_locked=True).filter(code__in=codes).values_list("code", flat=True))
    return [code for code in codes if code in free]
