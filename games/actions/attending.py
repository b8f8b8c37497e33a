"""Does whatever has fallen due at a table."""

from datetime import timedelta

from django.core.cache import cache
from django.db import transaction
from django.utils import timezone

from games.actions import announcing, kept, progress, results, seating
from games.actions.bot_turns import choice_of, play_for_bot
from games.actions.changing import changing
from games.models import Heartbeat, Level, MadeBy, Match, Seat
from games.queries import duties
from games.queries.duties import Job, next_duty
from games.queries.table import Table
from games.rules import PASS


def attend(*, code: str) -> None:
    seen = kept.take_or_read(code)
    if (duty := next_duty(seen)) and duty.job is Job.PLAY_FOR_BOT and seen.to_move:
        play_for_bot(seen, seen.to_move)
        return
    with changing(code) as table:
        if heart := Heartbeat.objects.first():
            # Time during which the site was down is charged to nobody.
            if heart.has_stopped:
                return
            table.match.waiting_since = max(table.match.waiting_since, heart.up_since)
        if not (duty := next_duty(table)):
            return
        # An outage takes a few seconds to show, so a clock runs out only if the site was up at that moment.
        if duty.at <= (heart.beat_at if heart and duty.job is Job.TIME_OUT else timezone.now()):
            _do(duty.job, table)


def not_held(codes: list[str]) -> list[str]:
    """Those that nobody has locked. Waiting for one that a frozen process holds would stop every other clock."""
    with transaction.atomic():
        free = set(
            Match.objects.select_for_update(skip_locked=True).filter(code__in=codes).values_list("code", flat=True)
        )
    return [code for code in codes if code in free]


def put_off(*, code: str) -> None:
    """Sends a match that failed to the back of the line, so that no number of them can starve the rest."""
    with transaction.atomic():
        # It may have failed for the very reason that somebody else holds its lock.
        free = Match.objects.select_for_update(skip_locked=True).filter(code=code, due_at__isnull=False)
        if match := free.first():
            Match.objects.filter(pk=match.pk).update(due_at=timezone.now() + timedelta(seconds=5))


def beat() -> None:
    """Notes that the site can take a move. After a gap, every running clock starts afresh."""
    cache.get("heartbeat")  # With Redis away no socket can open, so the site counts as down.
    with transaction.atomic():
        heart, _ = Heartbeat.objects.select_for_update().get_or_create(pk=1)
        was_down, heart.beat_at = heart.has_stopped, timezone.now()
        if was_down:
            heart.up_since = heart.beat_at
        heart.save()
    if was_down:
        # Each would be put right when it fell due, but until then its players would see the old clock.
        for code in Match.objects.filter(due_at__isnull=False, clock__gt=0, started_at__isnull=False).values_list(
            "code", flat=True
        ):
            announcing.wake(code)


def _do(job: Job, table: Table) -> None:
    match job, table.to_move:
        case Job.PASS_FOR_PLAYER, Seat() as seat:
            progress.take_turn(table, seat, PASS, MadeBy.CLOCK)
        case Job.TIME_OUT, Seat() as seat:
            seat.timeouts += 1
            seat.timeouts_in_a_row += 1
            seat.away = seat.timeouts_in_a_row >= duties.TIMEOUTS_TO_AWAY
            _play_for(table, seat)
        case Job.PLAY_FOR_AWAY, Seat() as seat:
            _play_for(table, seat)
        case Job.DEAL, _:
            progress.deal(table)
        case Job.NOTE_STALLING, _:
            table.match.stalled = True
        case Job.GIVE_UP, _:
            for person in table.people:
                results.walk_out(table, person)
        case Job.CHECK_ROOM, _:
            _check_room(table)


def _play_for(table: Table, seat: Seat) -> None:
    seat.moves_missed += 1
    forfeits = seat.awaits_rating and seat.moves_missed >= duties.MISSED_MOVES_TO_FORFEIT
    # Away first, so that the forfeit holds even if this move ends the match.
    seat.away |= forfeits
    progress.take_turn(table, seat, choice_of(Level.EASY, table, seat), MadeBy.CLOCK)
    if forfeits:
        seating.get_up(table, seat)


def _check_room(table: Table) -> None:
    now = timezone.now()
    for seat in table.people:
        seat.away |= duties.is_out_at(table, seat) <= now
        if duties.loses_seat_at(table, seat) <= now:
            seating.get_up(table, seat)
    seating.choose_host(table)
