"""What a member is told on any page: that somebody is waiting to play, or that a night or their table is ready."""

from collections.abc import Iterator
from dataclasses import replace

from django.urls import reverse
from django.utils import timezone, translation
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from games import store
from games.calls import Call
from games.features.clubs.models import Club, ClubTable
from games.features.clubs.nights.queries import open_nights
from games.features.clubs.queries import is_open_to, memberships_of
from games.features.table.queries import call_to_table
from games.match.public import Summary
from games.match.terms import Phase
from games.queries import unfinished_seats
from games.words.language import listed
from games.words.names import name_of
from infra.days import A_DAY


def calls_for(player_id: int) -> list[Call]:
    clubs = [member.club for member in memberships_of(player_id)]
    if not clubs:
        return []
    return _to_a_night(player_id) or [*_to_join_a_night(clubs, player_id), *_to_those_waiting(clubs, player_id)]


def _to_join_a_night(clubs: list[Club], player_id: int) -> Iterator[Call]:
    nights = open_nights(clubs).filter(opened_at__gt=timezone.now() - A_DAY).exclude(entries__member__player=player_id)
    for night in nights:
        url = reverse("night", args=[night.code])
        yield Call(
            kind="night",
            key=night.call_key,
            sender=night.club.name,
            text=_("A club night has opened at %(club)s.") % {"club": night.club.name},
            label=_("Go"),
            url=url,
            is_sent_on=True,
            known_on=(url,),
            silent_on=reverse("home"),
        )


def _to_a_night(player_id: int) -> list[Call]:
    """Makes the usual call to a table into one that the night's own pages answer by themselves."""
    own = ClubTable.objects.filter(match__in=unfinished_seats(player_id).values("match"))
    row = own.filter(night__isnull=False, results__member__player=player_id).select_related("match", "night").last()
    if not (row and row.night):
        return []
    # A page knows its night by number, because the link may have been replaced since the page was drawn.
    url, opens_from = reverse("night_table", args=[row.night.code]), f"night-{row.night.pk}"
    return [replace(call_to_table(row.match.code), url=url, opens_from=opens_from)]


def _to_those_waiting(clubs: list[Club], player_id: int) -> list[Call]:
    rows = ClubTable.objects.filter(club__in=clubs, ended_at=None, match__phase=Phase.WAITING)
    club_at = {row.match: row.club for row in rows.select_related("club", "match").order_by("pk")}
    rooms = list(zip(club_at.values(), store.summaries(club_at), strict=True))
    seated_in = {club for club, room in rooms if room.seat_of(player_id)}
    return [
        _join_them(club, room)
        for club, room in rooms
        if club not in seated_in and room.present and is_open_to(room, player_id)
    ]


def _join_them(club: Club, room: Summary) -> Call:
    names = [name_of(seat.called, translation) for seat in room.present]
    sentence = ngettext(
        "%(names)s is waiting to play at %(club)s.", "%(names)s are waiting to play at %(club)s.", len(names)
    )
    return Call(
        kind="waiting",
        key=f"waiting:{room.code}",
        text=sentence % {"names": listed(names, translation), "club": club.name},
        label=_("Join them"),
        url=reverse("club", args=[club.code]),
        action=reverse("club_play", args=[club.code]),
        known_on=(reverse("table", args=[room.code]),),
        silent_on=reverse("club", args=[club.code]),
    )
