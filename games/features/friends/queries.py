"""A player's friends, requests and tablemates, and whom they may invite."""

from collections import Counter, defaultdict
from collections.abc import Collection
from typing import NamedTuple

from django.db.models import Count, Max, OuterRef, Q, QuerySet, Subquery

from accounts import names
from accounts.models import User
from games import presence
from games.circles import companions_of, people_avoided_by
from games.features.friends.models import Friendship, Invitation
from games.match.formats import CASUAL, formats_where
from games.match.public import Summary
from games.match.terms import Phase, Presence
from games.models import SeatRow
from games.queries import counted, reserved_seats

RECENT_MATCHES = 20
MAX_REQUESTS_SHOWN = 100


class Record(NamedTuple):
    """In how many matches a player finished ahead of a friend, and behind them."""

    ahead: int = 0
    behind: int = 0


class Friend(NamedTuple):
    player: User
    is_online: bool


def accounts() -> QuerySet[User]:
    return User.objects.filter(is_guest=False, is_active=True)


def account_named(name: str) -> User | None:
    return accounts().filter(name_key=names.key_of(name).replace("\0", "")).first()


def friend_ids(player_id: int) -> list[int]:
    return list(Friendship.objects.filter(player=player_id, is_accepted=True).values_list("friend", flat=True))


def friends_of(player: User) -> list[Friend]:
    """Lists a player's friends by name, with those who are online first."""
    people = list(accounts().filter(pk__in=player.friendships.filter(is_accepted=True).values("friend")))
    online = presence.online_among(each.pk for each in people if not each.appears_offline)
    friends = [Friend(each, each.pk in online) for each in people]
    return sorted(friends, key=lambda friend: (not friend.is_online, friend.player.name_key))


def asked_by(player: User) -> list[User]:
    """Lists those whom the player has asked, and who have not answered."""
    return list(accounts().filter(pk__in=player.friendships.filter(is_accepted=False).values("friend")).order_by("pk"))


def requests_to(player_id: int) -> QuerySet[Friendship]:
    waiting = Friendship.objects.filter(friend=player_id, is_accepted=False, is_delivered=True, player__is_active=True)
    return waiting.select_related("player").order_by("-pk")


def askers_of(player: User) -> list[User]:
    return [request.player for request in requests_to(player.pk)[:MAX_REQUESTS_SHOWN]]


def between(one: int, other: int) -> QuerySet[Friendship]:
    return Friendship.objects.filter(Q(player=one, friend=other) | Q(player=other, friend=one))


def standing_with(player_id: int, other_id: int) -> str:
    """Says what the other is to the player: a `friend`, `asked` by them, `asking` them, or a `stranger`."""
    rows = {row.player_id: row for row in between(player_id, other_id)}
    if own := rows.get(player_id):
        return "friend" if own.is_accepted else "asked"
    return "asking" if other_id in rows and rows[other_id].is_delivered else "stranger"


def records_against(player: User, others: Collection[int]) -> dict[int, Record]:
    """Counts the matches that both players' statistics do."""
    own = counted(player.seats.all())
    theirs = counted(SeatRow.objects.filter(player__in=others, match__in=own.values("match")))
    theirs = theirs.annotate(own_place=Subquery(own.filter(match=OuterRef("match")).values("place")))
    tallies: dict[int, Counter[bool]] = defaultdict(Counter)
    for other, place, own_place, count in (
        theirs.order_by().values_list("player", "place", "own_place").annotate(Count("pk"))
    ):
        if place != own_place:
            tallies[other][own_place < place] += count
    return {other: Record(ahead=tally[True], behind=tally[False]) for other, tally in tallies.items()}


def tablemates_of(player: User, seats: QuerySet[SeatRow]) -> list[User]:
    """Lists the accounts at the latest of these seats' matches, latest first, apart from any that the player avoids."""
    matches = list(seats.order_by("-ended_at").values_list("match", flat=True)[:RECENT_MATCHES])
    stayed = SeatRow.objects.filter(match__in=matches).exclude(presence=Presence.LEFT)
    others = accounts().filter(seats__in=stayed).exclude(pk__in={player.pk, *people_avoided_by(player.pk)})
    return list(others.annotate(latest=Max("seats__match")).order_by("-latest", "name_key"))


def finished_seats(player: User) -> QuerySet[SeatRow]:
    """Selects the seats that the player kept to the end of a match that other people could sit at."""
    with_others = formats_where(lambda it: not it.is_solo)
    return player.seats.filter(match__phase=Phase.FINISHED, match__format__in=with_others).exclude(
        presence=Presence.LEFT
    )


def casual_seats(player: User) -> QuerySet[SeatRow]:
    return finished_seats(player).filter(match__format__in=formats_where(lambda it: it.kind == CASUAL.kind))


def may_invite(player: User, other: User) -> bool:
    has_played_with_them = casual_seats(player).filter(match__in=casual_seats(other).values("match")).exists
    return other.pk in companions_of(player.pk) or has_played_with_them()


def people_to_invite(player: User, room: Summary) -> list[tuple[Friend, bool]]:
    """Lists friends, then recent tablemates, who have no place at the table, and says which have been invited."""
    friends = friends_of(player)
    left_out = {*room.removed, *(seat.player for seat in (*room.people, *reserved_seats(room)))}
    known = {friend.player for friend in friends}
    tablemates = [Friend(each, False) for each in tablemates_of(player, casual_seats(player)) if each not in known]
    invited = set(Invitation.objects.filter(match=room.id, sender=player).values_list("invitee", flat=True))
    return [(each, each.player.pk in invited) for each in friends + tablemates if each.player.pk not in left_out]


def exported(player: User) -> dict[str, object]:
    def listed(rows: QuerySet[Friendship], name: str) -> list[str]:
        return list(rows.order_by("pk").values_list(name, flat=True))

    received = Invitation.objects.filter(invitee=player, is_delivered=True).order_by("pk")
    sent = player.invitations_sent.order_by("pk").values_list("invitee__username", "match__code")
    return {
        "friends": listed(player.friendships.filter(is_accepted=True), "friend__username"),
        "asked": listed(player.friendships.filter(is_accepted=False), "friend__username"),
        "asked_by": listed(requests_to(player.pk), "player__username"),
        "invitations_sent": [{"to": name, "table": code} for name, code in sent],
        "invited_to": list(received.values_list("match__code", flat=True)),
    }
