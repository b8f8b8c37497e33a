"""Asks the bots for their moves, in a worker."""

from collections.abc import Callable
from concurrent.futures import Future
from contextlib import suppress

from django.conf import settings
from django.core.cache import cache
from redis import RedisError

from games.bots import bot_for, thinking
from games.bots.cast import CAST
from games.match.steps.clock import BotTurn, StillThinking
from games.rules import Move, Reason, Refused, Why
from games.rules.deal import digest
from games.scheduling.failures import log_failure
from games.store.publishing import wake

CLAIM_SECONDS = 3  # A turn is free again after this long, in case its worker has died.
SEARCH_SECONDS = 15  # The same for a search, which may have to wait behind others. Its answer is kept as long.


class BotRunner:
    """Claims the match before thinking, so that no other worker thinks too, and remembers if the step runs again."""

    def __init__(self) -> None:
        self.claim = ""
        self.chosen: dict[object, Move] = {}

    def choose(self, turn: BotTurn) -> Move:
        if not self.claim:
            claim = f"thinking:{turn.table.code}:{turn.table.moved_in}:{turn.table.level}"
            with suppress(RedisError):
                if not cache.add(claim, True, CLAIM_SECONDS):
                    raise Refused(Reason.STALE, Why.TABLE_CHANGED)
            self.claim = claim
        position = turn.bot, turn.view.number, turn.view.moves
        if position not in self.chosen:
            is_slow = turn.bot in CAST and CAST[turn.bot].searches(turn.view)
            self.chosen[position] = self._searched(turn) if is_slow else ask_bot(turn)
        return self.chosen[position]

    def _searched(self, turn: BotTurn) -> Move:
        """Gives the answer of a search in another process. Until there is one, the worker is free for other tables."""
        key = f"searched:{turn.table.code}:{turn.view.number}:{digest(' '.join(map(str, turn.view.moves)))}"

        def when_done(search: Future[Move]) -> None:
            with suppress(RedisError):
                cache.set(key, turn.view.legal.index(_legal_answer(turn, search.result)), SEARCH_SECONDS)
            wake(turn.table.code)

        with suppress(RedisError):
            if (index := cache.get(key)) is not None:
                return turn.view.legal[int(index)]
            cache.delete(self.claim)  # Whichever worker the answer wakes will need it.
            if cache.add(f"{key}:asked", True, SEARCH_SECONDS):
                thinking.think(thinking.choose, turn.bot, turn.view, turn.luck).add_done_callback(when_done)
        raise StillThinking

    def release(self) -> None:
        """Drops the claim. Redis forgets one by itself, but the cache in memory keeps it until it is full."""
        if self.claim and not settings.REDIS_URL:
            cache.delete(self.claim)


def ask_bot(turn: BotTurn) -> Move:
    return _legal_answer(turn, lambda: bot_for(turn.bot).choose(turn.view, turn.luck))


def _legal_answer(turn: BotTurn, ask: Callable[[], Move]) -> Move:
    """Gives the bot's move, or the first legal one if the bot fails."""
    legal = turn.view.legal
    try:
        return legal[legal.index(ask())]
    except Exception as error:
        log_failure(turn.table.code, f"{turn.bot} bot", error)
        return legal[0]
