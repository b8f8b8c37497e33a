"""The one writer: load, step, save, commit, publish."""

from collections.abc import Iterable, Sequence
from contextlib import suppress
from dataclasses import replace
from datetime import datetime
from functools import partial
from typing import NamedTuple

from django.db import transaction
from django.utils import timezone

from games import hooks
from games.match.change import Change, Step
from games.match.deadlines import Deadline
from games.match.formats import Format
from games.match.public import PublicTable
from games.match.secrecy import Secrets
from games.match.steps import clock as clock_steps
from games.match.terms import Level, Phase, Presence
from games.models import Match, SeatRow
from games.models.hidden import SecretRow
from games.rules import CLASSIC, Game, Refused, Rules, fingerprint_of
from games.store import cache
from games.store.heartbeat import uptime
from games.store.loading import load
from games.store.namesakes import told_apart
from games.store.publishing import publish
from games.store.saving import save


class Saved(NamedTuple):
    table: PublicTable
    has_changed: bool


def change(code: str, step: Step) -> Saved:
    """Saves what the step makes of the match, and only then tells anyone.

    If another change got in first, the step is taken again on top of it. Raises `Match.DoesNotExist`, or the step's
    own `Refused`.
    """
    outcome = _apply(code, step)
    return Saved(outcome.table, not outcome.is_empty)


def meet_deadline(code: str, choose: clock_steps.Choose) -> Deadline | None:
    """Does whatever is due at a table, and returns the deadline that it met, if any."""
    outcome = _apply(code, partial(clock_steps.meet_deadline, uptime=uptime, choose=choose))
    deadline = outcome.original.deadline
    if outcome.is_empty:
        reschedule(code, deadline.at if deadline else None, version=outcome.table.version)
        return None
    return deadline


def _apply(code: str, step: Step) -> Change:
    # The cached table may be out of date, so a refusal or an empty change on it proves nothing.
    if cached := cache.get(code):
        with suppress(Refused):
            outcome = step(Change.at(cached, timezone.now()))
            if not outcome.is_empty and (saved := _commit(outcome)):
                return saved
    while True:
        outcome = step(Change.at(load(code), timezone.now()))
        if outcome.is_empty:
            return outcome
        if saved := _commit(outcome):
            return saved


def change_each(codes: Iterable[str], step: Step) -> None:
    """Changes each match that still exists, in the order given, which is that of their locks."""
    for code in codes:
        with suppress(Match.DoesNotExist):
            change(code, step)


@transaction.atomic
def _commit(outcome: Change) -> Change | None:
    outcome = outcome.with_seats(told_apart(outcome.table.seats)).concluded()
    if not save(outcome):
        return None
    heard = [event for event in outcome.events if hooks.match_event.has_listeners(type(event))]
    for event in heard:
        hooks.match_event.send(type(event), event=event, table=outcome.table)
    # A receiver may have changed what the table shows, such as a rating, and a new seat has only now been given its id.
    if heard or len(outcome.table.seats) > len(outcome.before.seats):
        outcome = replace(outcome, whole=load(outcome.table.code))
    if outcome.table.is_deserted:
        delete([outcome.table.id])
    transaction.on_commit(partial(cache.update, outcome.whole))
    # Robust, because a saved move must not look refused when only the telling failed.
    transaction.on_commit(lambda: publish(outcome.whole), robust=True)
    transaction.on_commit(lambda: _tell_of_the_turn(outcome), robust=True)
    return outcome


def _tell_of_the_turn(change: Change) -> None:
    before, now = change.original.chooser, change.whole.chooser
    players = {seat.player for seat in (before, now) if seat}
    has_passed = change.before.moved_in != change.table.moved_in or bool(before) != bool(now)
    if players and has_passed:
        hooks.turn_passed.send(None, table=change.table, players=players)


@transaction.atomic
def create(
    format_: Format,
    first_step: Step,
    *,
    level: Level,
    game: Game = Game.CLASSIC,
    rules: Rules = CLASSIC,
    clock: int = 0,
    listed: bool = False,
    previous: int | None = None,
    taken_from: tuple[int, int] | None = None,
    secrets: Secrets | None = None,
) -> str:
    """Opens a match, and returns its code. The first step must seat somebody.

    `taken_from` is the id of a match and the number of a round. Matches that share `secrets` are dealt the same cards.
    """
    secrets = secrets or Secrets()
    source, source_round = taken_from or (None, 0)
    match = Match.objects.create(
        format=format_.name,
        game=game,
        rules=rules.as_json(),
        level=level,
        clock=clock,
        listed=listed,
        previous_id=previous,
        taken_from_id=source,
        taken_from_round=source_round,
        fingerprint="" if format_.is_single_round else fingerprint_of(secrets.secret),
    )
    SecretRow.objects.create(match=match, secret=secrets.secret, salt=secrets.salt)
    SeatRow.objects.bulk_create(SeatRow(match=match, position=position) for position in rules.seats)
    return change(match.code, first_step).table.code


@transaction.atomic
def delete(ids: Sequence[int]) -> None:
    matches = Match.objects.filter(pk__in=ids)
    # Locked first, because deleting starts from the moves, and a change that is being saved starts from the match.
    list(matches.select_for_update().order_by("pk").values_list("pk"))
    matches.delete()


# These are bookkeeping that nobody is watching, so they make no new version.


def set_guest_name(player: int, name: str) -> None:
    """Changes the name in all the matches of a guest who is being renamed or deleted."""
    SeatRow.objects.filter(player=player).update(guest_name=name)


def note_seen(code: str, player: int) -> bool:
    """Notes that the player is still at a waiting room, and says whether it had them down as stepped out."""
    seat = SeatRow.objects.filter(match__code=code, match__phase=Phase.WAITING, player=player)
    return bool(seat.update(seen_at=timezone.now())) and seat.filter(presence=Presence.STEPPED_OUT).exists()


@transaction.atomic
def reschedule(code: str, due_at: datetime | None, *, version: int) -> None:
    """Sets when a worker should next look, unless the match has changed since that version or is changing now."""
    unchanged = Match.objects.filter(code=code, version=version).exclude(due_at=due_at)
    if unchanged.select_for_update(skip_locked=True).exists():
        unchanged.update(due_at=due_at)
