"""The one writer: load, step, save, commit, publish."""

from collections.abc import Iterable, Sequence
from contextlib import suppress
from datetime import date, datetime
from functools import partial

from django.db import transaction
from django.utils import timezone

from games.match.change import Change, Step
from games.match.formats import Format
from games.match.terms import Level, Phase, Presence
from games.models import Match, SeatRow, SecretRow
from games.rules import CLASSIC, Game, Refused, Rules, fingerprint_of
from games.store import cache, subscribers
from games.store.loading import load
from games.store.namesakes import told_apart
from games.store.publishing import publish
from games.store.saving import save


def change(code: str, step: Step) -> Change:
    """Saves what the step makes of the match, and only then tells anyone. If another change got in first, the step
    is taken again on top of it. Raises `Match.DoesNotExist`, or the step's own `Refused`.
    """
    # The cached table may be out of date, so a refusal or an empty change on it proves nothing.
    if cached := cache.get(code):
        try:
            if not (outcome := step(Change.at(cached, timezone.now()))).is_empty and (saved := _commit(outcome)):
                return saved
        except Refused:
            pass
    while not (outcome := step(Change.at(load(code), timezone.now()))).is_empty:
        if saved := _commit(outcome):
            return saved
    return outcome


def change_each(codes: Iterable[str], step: Step) -> None:
    """In the order given, which is that of their locks. Any that has gone meanwhile is passed over."""
    for code in codes:
        with suppress(Match.DoesNotExist):
            change(code, step)


@transaction.atomic
def _commit(outcome: Change) -> Change | None:
    outcome = outcome.with_seats(told_apart(outcome.table.seats)).concluded()
    if not save(outcome):
        return None
    # Subscribers may have changed what it shows, such as a rating, and a new seat has only now been given its id.
    if subscribers.tell(outcome) or len(outcome.table.seats) > len(outcome.before.seats):
        outcome = outcome.to(load(outcome.table.code))
    if outcome.table.is_deserted:
        delete([outcome.table.id])
    transaction.on_commit(partial(cache.update, outcome.table))
    # Robust, because a saved move must not look refused when only the telling failed.
    transaction.on_commit(lambda: publish(outcome), robust=True)
    return outcome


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
    rematch_of: int | None = None,
    taken_from: int | None = None,
    day: date | None = None,
) -> str:
    """Opens a match, and returns its code. The first step must seat somebody."""
    secrets = SecretRow.objects.get(day=day) if day and format_.is_daily else SecretRow.objects.create()
    match = Match.objects.create(
        format=format_.name,
        game=game,
        rules=rules.as_json(),
        level=level,
        clock=clock,
        listed=listed,
        rematch_of_id=rematch_of,
        taken_from_id=taken_from,
        day=day,
        secrets=secrets,
        fingerprint="" if format_.is_single_round else fingerprint_of(secrets.secret),
    )
    SeatRow.objects.bulk_create(SeatRow(match=match, position=position) for position in rules.seats)
    return change(match.code, first_step).table.code


@transaction.atomic
def delete(ids: Sequence[int]) -> None:
    matches = Match.objects.filter(pk__in=ids)
    # Locked first, because deleting starts from the moves, and a change that is being saved starts from the match.
    secrets = list(matches.select_for_update().order_by("pk").values_list("secrets", flat=True))
    matches.delete()
    SecretRow.objects.filter(pk__in=secrets, matches=None, day=None).delete()


# These are bookkeeping that nobody is watching, so they make no new version.


def set_guest_name(player: int, name: str) -> None:
    """In the finished matches of a guest who is being renamed or deleted."""
    SeatRow.objects.filter(player=player).update(guest_name=name)


def note_seen(code: str, player: int) -> bool:
    """The player still has the waiting room open. Says whether it had them down as stepped out."""
    seat = SeatRow.objects.filter(match__code=code, match__phase=Phase.WAITING, player=player)
    return bool(seat.update(seen_at=timezone.now())) and seat.filter(presence=Presence.STEPPED_OUT).exists()


@transaction.atomic
def reschedule(code: str, due_at: datetime | None, *, version: int) -> None:
    """Unless the match has changed since that version, or is being changed now."""
    unchanged = Match.objects.filter(code=code, version=version).exclude(due_at=due_at)
    if unchanged.select_for_update(skip_locked=True).exists():
        unchanged.update(due_at=due_at)
