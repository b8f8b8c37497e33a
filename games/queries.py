"""A player's seats, past and present, and what they last chose."""

from datetime import timedelta

from django.db.models import F, Q, QuerySet

from accounts import hooks as account_hooks
from accounts.models import User
from games import hooks, store
from games.match.formats import PRACTICE, formats_where
from games.match.public import Seated, Summary
from games.match.seat import Seat
from games.match.terms import Level, Phase, Presence
from games.models import SeatRow
from games.rules import Chosen, Game, Rules
from infra.signals import gathered, replies

# A table with no clock waits for ever, but counts as live only for this long after a change.
LIVE_FOR = timedelta(minutes=10)


def unfinished_seats(player_id: int) -> QuerySet[SeatRow]:
    """Selects the seats that a player holds in waiting rooms and matches under way."""
    return SeatRow.objects.filter(player=player_id, ended_at=None).exclude(presence=Presence.LEFT)


def turns_to_take(player_id: int) -> QuerySet[SeatRow]:
    return unfinished_seats(player_id).filter(match__chooser=F("position"))


def reserved_seats(room: Summary) -> list[Seat]:
    """Lists the people for whom a waiting room keeps a place, by their seats at an earlier match."""
    return gathered(hooks.reserved_seats, room=room) if room.phase is Phase.WAITING else []


def guest_names(player: User) -> list[str]:
    """Lists the names that a guest has gone by: at tables and then anywhere else, each latest first."""
    names: list[str] = []
    for rows in (SeatRow.objects.all(), *replies(account_hooks.guest_name_rows)):
        named = rows.filter(player=player).exclude(guest_name="").order_by("-pk")
        names += named.values_list("guest_name", flat=True)
    return list(dict.fromkeys(names))


def matches_to_resume(player: User | None) -> list[Seated]:
    """Lists where a player holds a seat or may take one back, latest first."""
    if not player:
        return []
    seats = store.seated(player.seats.filter(ended_at__isnull=True).order_by("-match__changed_at"))
    return [each for each in seats if player.pk not in each.table.removed]


def last_guest_name(player: User | None) -> str:
    if not (player and player.is_guest):
        return ""
    return player.seats.exclude(guest_name="").order_by("-pk").values_list("guest_name", flat=True).first() or ""


def without_cast(seats: QuerySet[SeatRow]) -> QuerySet[SeatRow]:
    """Keeps the seats at tables where none of the cast sat."""
    return seats.exclude(match__seats__character__gt="")


def last_practice_level(player: User | None) -> str:
    seats = player.seats.filter(match__format=PRACTICE.name) if player else SeatRow.objects.none()
    return without_cast(seats).order_by("-pk").values_list("match__level", flat=True).first() or Level.MEDIUM


def last_game(player: User | None) -> Chosen:
    stored = player.last_game if player else {}
    return Chosen(Game(stored["game"]), Rules.from_json(stored["rules"])) if stored else Chosen()


def past_seats(player: User, viewer: User | None) -> QuerySet[SeatRow]:
    """Selects a player's history, latest first. Anyone else sees only the matches that were listed."""
    seats = player.seats.filter(ended_at__isnull=False, match__format__in=formats_where(lambda it: it.in_statistics))
    seats = seats.filter(Q(rounds__gt=0) | Q(place__isnull=False))  # One left in its first round has no story.
    return (seats if viewer == player else seats.filter(match__listed=True)).order_by("-ended_at", "-pk")


def counted(seats: QuerySet[SeatRow]) -> QuerySet[SeatRow]:
    """Keeps the seats that statistics count: forfeits, and first tries that the player finished with no help."""
    placed = seats.filter(place__isnull=False).exclude(presence=Presence.LEFT, bot_moved_last=True)
    return placed.filter(match__assisted=False, match__is_repeat=False)
