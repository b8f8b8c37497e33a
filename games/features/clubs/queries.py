"""Who is in a club, and what is going on in it."""

from collections.abc import Iterable
from datetime import timedelta
from typing import Any

from django.db.models import Q, QuerySet
from django.utils import timezone

from accounts.models import User
from games import store
from games.circles import people_avoided_by, people_avoiding
from games.features.clubs.models import Club, ClubTable, Member, Role
from games.features.clubs.points import points_for
from games.match.public import Summary
from games.match.terms import Phase
from games.models import Match
from games.queries import LIVE_FOR, reserved_seats
from games.store.namesakes import number_namesakes

# A hidden tab's timers may run only once a minute.
HERE_FOR = timedelta(seconds=100)
RECENT = 10


def members_of(club: Club) -> QuerySet[Member]:
    return club.members.filter(role__gte=Role.MEMBER).select_related("player").order_by("joined_at", "pk")


def told_apart(members: Iterable[Member]) -> list[Member]:
    """Numbers any whose names look alike. A current member comes first, so as to be called the same in every list."""
    in_order = sorted(members, key=lambda member: (not member.is_current, member.joined_at, member.pk))
    for member, number in zip(in_order, number_namesakes([member.called for member in in_order]), strict=True):
        member.namesake = number
    return in_order


def memberships_of(player: int | None) -> QuerySet[Member]:
    members = Member.objects.filter(player=player) if player else Member.objects.none()
    return members.filter(role__gte=Role.MEMBER).select_related("club").order_by("joined_at")


def place_of(club: Club, player: User | None) -> Member | None:
    """Finds a player's place in a club, even if they have left or been removed."""
    return club.members.select_related("player").filter(player=player).first() if player else None


def places_to_take_back() -> QuerySet[Member]:
    return Member.with_fresh_keys().filter(role__gte=Role.MEMBER).select_related("club", "player")


def here_now(club: Club) -> list[Member]:
    since = timezone.now() - HERE_FOR
    members = [each for each in told_apart(members_of(club)) if not (each.player and each.player.appears_offline)]
    return [member for member in members if member.seen_at and member.seen_at > since and not member.mark]


def tables_in_use(club: Club) -> list[Summary]:
    """Lists the club's waiting rooms and live matches, oldest first, apart from its nights'."""
    is_in_use = Q(phase=Phase.WAITING) | Q(changed_at__gt=timezone.now() - LIVE_FOR)
    matches = Match.objects.filter(club_table__club=club, club_table__night=None, club_table__ended_at=None)
    return store.summaries(matches.filter(is_in_use).order_by("pk"))


def has_room_for(table: Summary, player: int) -> bool:
    """Says whether a seat is free and not reserved. A table that follows another has none while nobody is at it."""
    if table.phase is not Phase.WAITING or (table.previous and not table.present):
        return False
    return len(table.free_seats) > sum(seat.player != player for seat in reserved_seats(table))


def is_kept_from(room: Summary, player: int) -> bool:
    """Says whether the player was sent away from the room, is avoided by its host, or avoids anyone in it."""
    seated = {seat.player for seat in room.people}
    hosts = {seat.player for seat in room.people if seat.is_host}
    return player in room.removed or bool(seated & people_avoided_by(player) or hosts & people_avoiding(player))


def is_open_to(room: Summary, player: int) -> bool:
    return has_room_for(room, player) and not is_kept_from(room, player)


def waits_apart(club: Club, player: int) -> bool:
    """Says whether the player is in one waiting room while people wait in another from which they are kept."""
    rooms = [table for table in tables_in_use(club) if table.phase is Phase.WAITING]
    others = [room for room in rooms if not room.seat_of(player)]
    is_waiting = len(others) < len(rooms)
    return is_waiting and any(has_room_for(room, player) and is_kept_from(room, player) for room in others)


def recent_matches(club: Club) -> list[Summary]:
    matches = Match.objects.filter(club_table__club=club, club_table__ended_at__isnull=False, phase=Phase.FINISHED)
    return store.summaries(matches.order_by("-club_table__ended_at")[:RECENT])


def own_club_table(code: str, player: int | None) -> ClubTable | None:
    """Finds the club's row for a table, if the player is a member of that club."""
    tables = ClubTable.objects.filter(match__code=code, club__in=memberships_of(player).values("club"))
    return tables.select_related("club", "night").first()


def exported_clubs(player: User) -> list[dict[str, Any]]:
    return [_exported(member) for member in player.memberships.select_related("club").order_by("pk")]


def _exported(member: Member) -> dict[str, Any]:
    entries = member.entries.order_by("pk").values_list("night__opened_at", "is_in")
    results = member.results.order_by("pk").values_list("table__match__code", "place", "share")
    return {
        "name": member.club.name,
        "role": Role(member.role).name.lower(),
        "guest_name": member.guest_name or None,
        "joined": member.joined_at,
        "last_seen": member.seen_at,
        "nights": [{"opened": opened, "is_in": is_in} for opened, is_in in entries],
        "results": [
            {"match": code, "place": place, "points": None if share is None else points_for(share)}
            for code, place, share in results
        ],
    }
