"""What a member is told on any page: that somebody is waiting to play, or that their table at a night is ready."""

from functools import cache
from typing import NamedTuple

from django.http import HttpRequest

from accounts.players import player_id_in
from games import store
from games.features.clubs.nights.queries import open_nights
from games.features.clubs.queries import is_open_to, memberships_of
from games.match.public import Summary
from games.match.terms import Phase, Presence
from games.models import Club, ClubTable, Entry, Member, Night, SeatRow


class Calls(NamedTuple):
    clubs: list[Club]
    entries: list[int]  # Of the nights at which they are in.
    table: ClubTable | None  # Where they are playing at a night.
    waiting: list[tuple[Club, Summary]]


def calls_for(player: int) -> Calls:
    clubs = [member.club for member in memberships_of(player)]
    entries = Entry.objects.filter(member__player=player, is_in=True).order_by("pk").values_list("pk", flat=True)
    seats = SeatRow.objects.filter(player=player, ended_at=None).exclude(presence=Presence.LEFT)
    tables = ClubTable.objects.filter(
        match__in=seats.values("match"), night__isnull=False, results__member__player=player
    )
    table = tables.select_related("match", "night").order_by("pk").last()
    return Calls(clubs, list(entries), table, [] if table else _waiting(clubs, player))


def _waiting(clubs: list[Club], player: int) -> list[tuple[Club, Summary]]:
    rows = ClubTable.objects.filter(club__in=clubs, ended_at=None, match__phase=Phase.WAITING)
    club_at = {row.match: row.club for row in rows.select_related("club", "match").order_by("pk")}
    rooms = list(zip(club_at.values(), store.summaries(club_at), strict=True))
    seated = {club for club, room in rooms if room.seat_of(player)}
    return [(club, room) for club, room in rooms if club not in seated and room.present and is_open_to(room, player)]


def clubs(request: HttpRequest) -> dict[str, object]:
    """Gives every template the visitor's `memberships` and `open_nights`, and a member's table its `club_table`."""

    @cache
    def memberships() -> list[Member]:
        # A request that was turned away early has no session.
        return list(memberships_of(player_id_in(getattr(request, "session", {}))))

    @cache
    def club_table() -> ClubTable | None:
        route = request.resolver_match
        if not (route and route.url_name == "table" and memberships()):
            return None
        own = ClubTable.objects.filter(club__in=[member.club for member in memberships()])
        return own.select_related("club", "night").filter(match__code=route.kwargs["code"]).first()

    def nights() -> list[Night]:
        return list(open_nights([member.club for member in memberships()]))

    return {"memberships": memberships, "open_nights": nights, "club_table": club_table}
