"""Carries out a socket's commands."""

from concurrent.futures import Future
from contextlib import suppress
from functools import partial

from accounts.models import User
from games import store
from games.bots import thinking
from games.circles import people_avoiding
from games.match.change import Step
from games.match.public import Summary
from games.match.steps import turns
from games.match.terms import Phrase
from games.protocol import commands
from games.rules import Move, Reason, Refused, Why
from games.rules.remarks import Remark
from games.scheduling.failures import log_failure
from games.store.publishing import table_group
from games.words.names import Called
from infra.rate_limits import RateLimit
from infra.realtime.broadcast import broadcast

HINTS = RateLimit("hints", limit=60, seconds=60)
PHRASES = RateLimit("phrases", limit=10, seconds=30)


def carry_out(*, code: str, player: int | None, command: commands.ChangeCommand) -> None:
    store.change(code, _step_for(command, player))
    if isinstance(command, commands.GetReady):
        # They have moved on from a result, which offered forced moves if they had never answered.
        User.objects.filter(pk__in=[player], autoplay=None).update(autoplay=False)


def _step_for(command: commands.ChangeCommand, player: int | None) -> Step:
    match command:
        case commands.MakeMove(move, version):
            return partial(turns.make_move, player=player, move=move, version=version)
        case commands.Undo(version):
            return partial(turns.undo, player=player, version=version)
        case commands.SetLevel(level):
            return partial(turns.set_level, player=player, level=level)
        case commands.CallLastRound():
            return partial(turns.call_last_round, player=player)
        case commands.GetReady(number):
            return partial(turns.get_ready, player=player, round_number=number)
        case commands.ComeBack():
            return partial(turns.come_back, player=player)
        case commands.MarkAway(seat):
            return partial(turns.mark_away, player=player, position=seat)


def set_autoplay(*, code: str, player: int | None, is_on: bool) -> bool:
    """Sets it for the seat, and keeps it with the player's options. Says whether the table has changed."""
    saved = store.change(code, partial(turns.set_autoplay, player=player, is_on=is_on))
    User.objects.filter(pk__in=[player]).update(autoplay=is_on)
    return saved.has_changed


def follow_options(*, table: Summary, player: User) -> bool:
    """Brings a seat into line with what its player has since chosen elsewhere. Says whether the table has changed."""
    seat, is_on = table.seat_of(player.pk), bool(player.autoplay)
    if not seat or seat.autoplay == is_on or table.has_ended or table.format.teaches:
        return False
    with suppress(Refused):  # They have just left.
        return store.change(table.code, partial(turns.set_autoplay, player=player.pk, is_on=is_on)).has_changed
    return False


def ask_for_hint(*, code: str, player: int | None, version: int) -> tuple[Future[tuple[Move, Remark]], list[Called]]:
    """Sets the judge thinking in another process, and marks the match as assisted.

    Gives the hint to come, and what each seat is called, since its reason may name any of them.
    """
    if player and not HINTS.allows(player):
        raise Refused(Reason.TOO_MANY, Why.MANY_HINTS, count=HINTS.limit)
    table = store.change(code, partial(turns.take_hint, player=player, version=version)).table
    seen, luck = store.choice_before(code, player, version)
    try:
        return thinking.think(thinking.hint, seen, luck), [seat.called for seat in table.seats]
    except Exception as error:  # Its process could not be started.
        log_failure(code, "judge", error)
        raise Refused(Reason.UNAVAILABLE, Why.CANNOT_HINT) from None


def say(*, code: str, player: int | None, phrase: Phrase) -> None:
    """Sends a set phrase to everyone at the table who will hear it. Nothing is stored."""
    seat = store.summary_of(code, player).seat_of(player)
    if not seat:
        raise Refused(Reason.NOT_SEATED, Why.NO_SEAT)
    if not PHRASES.allows(player):
        raise Refused(Reason.TOO_MANY, Why.MANY_PHRASES, count=PHRASES.limit)
    muted = list(people_avoiding(player))
    broadcast(table_group(code), {"type": "said", "seat": seat.position, "phrase": str(phrase), "not_to": muted})
