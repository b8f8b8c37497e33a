"""Who is in a club, and what is going on in it."""

from datetime import timedelta
from typing import Any

from django.db.models import Q, QuerySet
from django.utils import timezone

from accounts.models import User
from games import store
from games.clubs.points import points_for
from games.lobby.queries import WORTH_WATCHING, match_before
from games.match.public import Summary
from games.match.terms import Phase
from games.models import Club, Match, Member, Role

# A hidden tab's timers may run only once a minute.
HERE_FOR = timedelta(seconds=100)
RECENT = 10


def members_of(club: Club) -> QuerySet[Member]:
    return club.members.filter(role__gte=Role.MEMBER).select_related("player").order_by("joined_at", "pk")


def memberships_of(player: int | None) -> QuerySet[Member]:
    members = Member.objects.filter(player=player) if player else Member.objects.none()
    return members.filter(role__gte=Role.MEMBER).select_related("club").order_by("joined_at")


def place_of(club: Club, player: User | None) -> Member | None:
    """Also of somebody who has left, or been removed."""
    return club.members.select_related("player").filter(player=player).first() if player else None


def places_to_take_back() -> QuerySet[Member]:
    return Member.with_fresh_keys().filter(role__gte=Role.MEMBER).select_related("club", "player")


def here_now(club: Club) -> QuerySet[Member]:
    return members_of(club).filter(seen_at__gt=timezone.now() - HERE_FOR)


def tables_in_use(club: Club) -> list[Summary]:
    """Apart from its nights'. The oldest comes first. A match with no clock may have been walked away from."""
    is_in_use = Q(phase=Phase.WAITING) | Q(changed_at__gt=timezone.now() - WORTH_WATCHING)
    matches = Match.objects.filter(club_table__club=club, club_table__night=None, club_table__ended_at=None)
    return store.summaries(matches.filter(is_in_use).order_by("pk"))


def has_room_for(table: Summary, player: int) -> bool:
    """A rematch has room only while somebody is at it, and keeps seats for those whom it awaits."""
    if table.phase is not Phase.WAITING or player in table.removed or (table.rematch_of and not table.present):
        return False
    awaited = table.still_invited(earlier) if (earlier := match_before(table)) else []
    return len(table.free_seats) > sum(seat.player != player for seat in awaited)


def recent_matches(club: Club) -> list[Summary]:
    matches = Match.objects.filter(club_table__club=club, club_table__ended_at__isnull=False, phase=Phase.FINISHED)
    return store.summaries(matches.order_by("-club_table__ended_at")[:RECENT])


def exported_clubs(player: User) -> list[dict[str, Any]]:
    return [
        {
            "name": member.club.name,
            "role": Role(member.role).name.lower(),
            "guest_name": member.guest_name or None,
            "joined": member.joined_at,
            "last_seen": member.seen_at,
            "nights": [
                {"opened": opened, "is_in": is_in}
                for opened, is_in in member.entries.order_by("pk").values_list("night__opened_at", "is_in")
            ],
            "results": [
                {"match": code, "place": place, "points": None if share is None else points_for(share)}
                for code, place, share in member.results.order_by("pk").values_list(
                    "table__match__code", "place", "share"
                )
            ],
        }
        for member in player.memberships.select_related("club").order_by("pk")
    ]
