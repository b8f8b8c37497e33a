"""The ranked queue. Whoever may add a ticket or seat a player holds the queue's one lock."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from random import SystemRandom

from django.db import transaction
from django.utils import timezone

from accounts.models import User
from games.actions import progress, seating
from games.actions.changing import changing
from games.matchmaking import fours
from games.models import Clock, Kind, Level, Queue, Rating, Ticket
from games.queries.queue import WAIT_FOR_BOTS, live_tickets, ranked_table_of, waiting


def join(*, player: User, wait_for_people: bool) -> None:
    with _queue_locked():
        if not ranked_table_of(player):
            fresh = {"wait_for_people": wait_for_people, "seen_at": timezone.now(), "page_closed": False}
            Ticket.objects.update_or_create(player=player, defaults=fresh)
            seating.withdraw_from_rematches(player)
            _seat_those_due()


def leave(*, player: User) -> None:
    with _queue_locked():
        Ticket.objects.filter(player=player).delete()


def start_with_bots(*, player: User) -> None:
    with _queue_locked():
        if not ranked_table_of(player):
            _seat_together([player])


def keep_alive(*, player: User) -> Ticket | None:
    ticket = live_tickets().filter(player=player)
    return ticket.first() if ticket.update(seen_at=timezone.now(), page_closed=False) else None


def note_page_closed(*, player: User) -> None:
    """It may be only a reload, or one tab of two, so the ticket is set aside and not torn up."""
    Ticket.objects.filter(player=player).update(page_closed=True)


def seat_those_due() -> None:
    if Ticket.objects.exists():
        with _queue_locked():
            _seat_those_due()


@contextmanager
def _queue_locked() -> Iterator[None]:
    with transaction.atomic():
        Queue.objects.select_for_update().get_or_create(pk=1)
        Ticket.objects.exclude(pk__in=live_tickets()).delete()
        yield


def _seat_those_due() -> None:
    players = [ticket.player for ticket in waiting().select_related("player__rating")]
    for four in fours(players, lambda player: Rating.of(player).mu):
        _seat_together(four)
    rest = list(waiting().filter(wait_for_people=False).select_related("player")[:4])
    if rest and rest[0].joined_at + WAIT_FOR_BOTS <= timezone.now():
        _seat_together([ticket.player for ticket in rest])


def _seat_together(players: Sequence[User]) -> None:
    Ticket.objects.filter(player__in=players).delete()
    code = seating.new_table(kind=Kind.RANKED, level=Level.HARD, clock=Clock.THIRTY, listed=True)
    with changing(code) as table:
        for seat, player in zip(SystemRandom().sample(table.seats, len(players)), players, strict=True):
            seating.sit(table, seat, player)
            seat.awaits_rating = True
        progress.start(table)
