"""The ranked queue. Whoever may add a ticket or seat a player holds the queue's one lock."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from random import SystemRandom

from django.db import transaction
from django.utils import timezone

from accounts.models import User
from games import store
from games.features.lobby.actions import require_unbarred, start_alone, withdraw_from_rematches
from games.features.lobby.queries import last_practice_level, unfinished_seats
from games.features.ranked.matchmaking import fours
from games.features.ranked.queries import WAIT_FOR_BOTS, live_tickets, ranked_table_of, waiting
from games.match.formats import PRACTICE, RANKED
from games.match.steps import seating
from games.match.terms import Level
from games.models import Queue, Rating, Ticket
from games.rules import CLASSIC

CLOCK_SECONDS = 30


def join(*, player: User, wait_for_people: bool) -> None:
    require_unbarred(player)
    User.objects.filter(pk=player.pk).update(waits_for_people=wait_for_people)
    with _queue_locked():
        if not ranked_table_of(player):
            fresh = {"wait_for_people": wait_for_people, "seen_at": timezone.now(), "page_closed": False}
            Ticket.objects.update_or_create(player=player, defaults=fresh)
            withdraw_from_rematches(player.pk)
            _seat_those_due()


def leave(*, player: User) -> None:
    with _queue_locked():
        Ticket.objects.filter(player=player).delete()


def start_with_bots(*, player: User) -> None:
    require_unbarred(player)
    with _queue_locked():
        if not ranked_table_of(player):
            _seat_together([player])


def practise_meanwhile(*, player: User) -> str:
    """Keeps the player in the queue on every page, and gives the code of the match to play meanwhile.

    That is their latest unfinished practice match or a new one, unless the queue has seated them.
    """
    # Their place may have lapsed since the queue's page was drawn. Joining keeps one that has not.
    join(player=player, wait_for_people=player.waits_for_people)
    Ticket.objects.filter(player=player).update(is_practising=True)
    if ranked_table := ranked_table_of(player):
        return ranked_table
    unfinished = unfinished_seats(player).filter(match__format=PRACTICE.name).order_by("-match__changed_at")
    code = unfinished.values_list("match__code", flat=True).first()
    return code or start_alone(PRACTICE, player=player, level=Level(last_practice_level(player)))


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
    rest = list(waiting().filter(wait_for_people=False).select_related("player")[: CLASSIC.players])
    if rest and rest[0].joined_at + WAIT_FOR_BOTS <= timezone.now():
        _seat_together([ticket.player for ticket in rest])


def _seat_together(players: Sequence[User]) -> None:
    Ticket.objects.filter(player__in=players).delete()
    people = dict(zip(SystemRandom().sample(CLASSIC.seats, len(players)), map(store.person_of, players), strict=True))
    store.create(RANKED, partial(seating.deal_in, people=people), level=Level.HARD, clock=CLOCK_SECONDS, listed=True)
