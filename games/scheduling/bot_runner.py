"""Asks the bots for their moves, in a worker."""

from contextlib import suppress

from django.conf import settings
from django.core.cache import cache
from redis import RedisError

from games.bots import bot_for
from games.match.steps.clock import BotTurn
from games.rules import Move, Reason, Refused, Why
from games.scheduling.failures import log_failure

CLAIM_SECONDS = 3  # A turn is free again after this long, in case its worker has died.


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
            self.chosen[position] = ask_bot(turn)
        return self.chosen[position]

    def release(self) -> None:
        """Drops the claim. Redis forgets one by itself, but the cache in memory keeps it until it is full."""
        if self.claim and not settings.REDIS_URL:
            cache.delete(self.claim)


def ask_bot(turn: BotTurn) -> Move:
    """Gives the bot's move, or the first legal one if the bot fails."""
    legal = turn.view.legal
    try:
        return legal[legal.index(bot_for(turn.bot).choose(turn.view, turn.luck))]
    except Exception as error:
        log_failure(turn.table.code, f"{turn.bot} bot", error)
        return legal[0]
