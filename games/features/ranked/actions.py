"""The ranked queue. Whoever may add a ticket or seat a player holds the queue's one lock."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from random import SystemRandom

from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone

from accounts.models import User
from games import hooks, live, seating
from games.features.ranked.formats import RANKED
from games.features.ranked.matchmaking import fours
from games.features.ranked.models import PatientPlayer, Queue, Ticket
from games.features.ranked.queries import WAIT_FOR_BOTS, live_tickets, ranked_table_of, waiting, waits_for_people
from games.match.formats import PRACTICE
from games.match.terms import Level
from games.models import Rating
from games.queries import last_practice_level, unfinished_seats
from games.rules import CLASSIC
from games.seating import start_alone
from infra.memos import Memo

CLOCK_SECONDS = 30
QUEUE_TOPIC = "queue"
# By player, when they joined the queue, if they have lost their place while looking at another page.
LAPSES = Memo("lapsed", seconds=600)


def join(*, player: User, wait_for_people: bool) -> None:
    with _queue_locked():
        hooks.seeking_strangers.send(None, player=player)
        if wait_for_people:
            PatientPlayer.objects.get_or_create(player=player)
        else:
            PatientPlayer.objects.filter(player=player).delete()
        if not ranked_table_of(player):
            fresh = {"wait_for_people": wait_for_people, "seen_at": timezone.now(), "page_closed": False}
            Ticket.objects.update_or_create(player=player, defaults=fresh)
            LAPSES.clear(player.pk)
            _announce(player.pk)
            _seat_those_due()


def leave(*, player: User) -> None:
    with _queue_locked():
        Ticket.objects.filter(player=player).delete()
        _announce(player.pk)


def turn_out(*, player: User) -> None:
    """Takes away the place of a player who may no longer queue. It needs no lock, since it seats nobody."""
    deleted, _ = Ticket.objects.filter(player=player).delete()
    if deleted:
        _announce(player.pk)


def start_with_bots(*, player: User) -> None:
    with _queue_locked():
        hooks.seeking_strangers.send(None, player=player)
        if not ranked_table_of(player):
            _seat_together([player])


def practise_meanwhile(*, player: User) -> str:
    """Keeps the player in the queue on every page, and gives the code of the match to play meanwhile.

    That is their latest unfinished practice match or a new one, unless the queue has seated them.
    """
    # Their place may have lapsed since the queue's page was drawn. Joining keeps one that has not.
    join(player=player, wait_for_people=waits_for_people(player))
    Ticket.objects.filter(player=player).update(is_practising=True)
    live.refresh_calls(player.pk)
    if ranked_table := ranked_table_of(player):
        return ranked_table
    unfinished = unfinished_seats(player.pk).filter(match__format=PRACTICE.name).order_by("-match__changed_at")
    code = unfinished.values_list("match__code", flat=True).first()
    return code or start_alone(PRACTICE, player=player, level=Level(last_practice_level(player)))


def keep_alive(*, player: User, only_if_practising: bool = False) -> Ticket | None:
    """Notes that a page is still keeping the player's place, and returns their ticket unless it has gone."""
    tickets = live_tickets().filter(player=player)
    ticket = (tickets.filter(is_practising=True) if only_if_practising else tickets).first()
    if not ticket or not tickets.update(seen_at=timezone.now(), page_closed=False):
        return None
    if ticket.page_closed:
        live.publish(QUEUE_TOPIC)
    return ticket


def note_page_closed(*, player: User) -> None:
    """Sets the ticket aside, without tearing it up, since this may be only a reload or one tab of two."""
    if Ticket.objects.filter(player=player, page_closed=False).update(page_closed=True):
        live.publish(QUEUE_TOPIC)


def seat_those_due() -> None:
    # Taking the lock is a write, and places that an outage has silenced may wait for hours.
    if Ticket.objects.exists() and (waiting().exists() or _lapsed_tickets().exists()):
        with _queue_locked():
            _seat_those_due()


@contextmanager
def _queue_locked() -> Iterator[None]:
    with transaction.atomic():
        Queue.objects.select_for_update().get_or_create(pk=1)
        _delete_lapsed_tickets()
        yield


def _lapsed_tickets() -> QuerySet[Ticket]:
    return Ticket.objects.exclude(pk__in=live_tickets())


def _delete_lapsed_tickets() -> None:
    lapsed = list(_lapsed_tickets())
    if not lapsed:
        return
    player_ids = [ticket.pk for ticket in lapsed]
    Ticket.objects.filter(pk__in=player_ids).delete()
    for ticket in lapsed:
        if ticket.is_practising:
            LAPSES.set(ticket.pk, ticket.joined_at.isoformat())
    _announce(*player_ids)


def _announce(*player_ids: int) -> None:
    """Tells the queue's pages, and these players' others, that the queue has changed."""
    live.publish(QUEUE_TOPIC)
    live.refresh_calls(*player_ids)


def _seat_those_due() -> None:
    players = [ticket.player for ticket in waiting().select_related("player__rating")]
    for four in fours(players, lambda player: Rating.of(player).mu):
        _seat_together(four)
    rest = list(waiting().filter(wait_for_people=False).select_related("player")[: CLASSIC.players])
    if rest and rest[0].joined_at + WAIT_FOR_BOTS <= timezone.now():
        _seat_together([ticket.player for ticket in rest])


def _seat_together(players: Sequence[User]) -> None:
    Ticket.objects.filter(player__in=players).delete()
    for player in players:
        LAPSES.clear(player.pk)
    positions = SystemRandom().sample(CLASSIC.seats, len(players))
    by_position = dict(zip(positions, players, strict=True))
    seating.start_together(RANKED, players=by_position, level=Level.HARD, clock=CLOCK_SECONDS, listed=True)
    _announce()
