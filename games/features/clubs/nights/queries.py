"""A night as it stands. Nothing here depends on who asks, and no hand is in it."""

from collections import defaultdict
from contextlib import suppress
from dataclasses import dataclass, replace
from datetime import timedelta
from functools import cached_property
from typing import NamedTuple

from django.db.models import QuerySet
from django.utils import timezone

from games import store
from games.features.clubs.models import Club, ClubTable, Entry, Member, Night, Result
from games.features.clubs.points import points_for
from games.features.clubs.queries import memberships_of, told_apart
from games.match.public import Summary
from games.match.seat import Seat
from games.models import Match
from games.rules import places_of

SLOW = timedelta(seconds=10)  # A table that has waited this long says for whom.
PAST_NIGHTS = 10


class NightStanding(NamedTuple):
    place: int
    entry: Entry
    shares: list[int | None]

    @property
    def points(self) -> float:
        return points_for(sum(filter(None, self.shares)))

    @property
    def games(self) -> list[float | None]:
        return [None if share is None else points_for(share) for share in self.shares]


class TableProgress(NamedTuple):
    number: int
    table: Summary
    awaited: list[Seat]
    seconds: int


class Nights(NamedTuple):
    open: QuerySet[Night]
    past: QuerySet[Night]


def nights_of(club: Club) -> Nights:
    nights = club.nights.order_by("-pk")
    return Nights(nights.filter(Night.is_open()), nights.exclude(Night.is_open()).exclude(games=0)[:PAST_NIGHTS])


def open_nights(clubs: list[Club]) -> QuerySet[Night]:
    return Night.objects.filter(Night.is_open(), club__in=clubs).select_related("club").order_by("-pk")


def night_that_had(code: str, player: int | None) -> Night | None:
    """Finds a night by a code that has been replaced, but only for a member of its club."""
    return Night.objects.filter(former_codes=code, club__in=memberships_of(player).values("club")).first()


def players_of(night: Night) -> QuerySet[Entry]:
    """Selects the entries of those who are in for the next game."""
    return night.entries.filter(is_in=True, member__player__is_active=True)


def being_played(night: Night) -> QuerySet[ClubTable]:
    return night.tables.filter(ended_at=None).select_related("match").order_by("pk")


def is_over(night: Night) -> bool:
    return night.started >= night.games and not being_played(night).exists()


def table_of(night: Night, member: Member | None) -> ClubTable | None:
    """Finds the member's table in the night's latest game."""
    latest = night.tables.filter(game=night.started).select_related("match")
    return latest.filter(results__member=member).first() if member else None


def earlier_tables(night: Night) -> list[list[int]]:
    """Lists the ids of the members at each of the night's tables so far."""
    tables = defaultdict(list)
    for table, member in Result.objects.filter(table__night=night).values_list("table", "member"):
        tables[table].append(member)
    return list(tables.values())


@dataclass
class Evening:
    night: Night

    @cached_property
    def tables(self) -> list[TableProgress]:
        """Lists the tables of the latest game, with how far each has got."""
        rows = list(self.night.tables.filter(game=self.night.started).select_related("match").order_by("number"))
        tables = store.summaries(row.match for row in rows)
        return [_progress(row.number or 0, self._named(table)) for row, table in zip(rows, tables, strict=True)]

    def _named(self, table: Summary) -> Summary:
        """Calls its people what the standings call them, since namesakes may be at different tables."""
        seats = list(table.seats)
        for position, member in self._members_by_table[table.id].items():
            seats[position] = replace(seats[position], guest_name=member.guest_name, namesake=member.namesake)
        return replace(table, seats=tuple(seats))

    @cached_property
    def _members_by_table(self) -> dict[int, dict[int, Member]]:
        members = {entry.member_id: entry.member for entry in self.entries}
        results = Result.objects.filter(table__night=self.night, table__game=self.night.started, member__in=members)
        found: dict[int, dict[int, Member]] = defaultdict(dict)
        for table, position, member in results.values_list("table", "position", "member"):
            found[table][position] = members[member]
        return found

    @property
    def unfinished(self) -> list[TableProgress]:
        return [each for each in self.tables if not each.table.has_ended]

    @property
    def may_cut_short(self) -> bool:
        return any(it.table.rules.rounds != it.table.round_number or not it.table.present for it in self.unfinished)

    @property
    def is_last_game(self) -> bool:
        return self.night.started >= self.night.games

    @property
    def is_over(self) -> bool:
        return self.is_last_game and not self.unfinished

    @property
    def game_numbers(self) -> range:
        return range(1, self.night.started + 1)

    @cached_property
    def entries(self) -> list[Entry]:
        entries = list(self.night.entries.select_related("member__player").order_by("pk"))
        told_apart(entry.member for entry in entries)
        return entries

    @property
    def players_in(self) -> int:
        return players_of(self.night).count()

    @cached_property
    def standings(self) -> list[NightStanding]:
        """Ranks all who are in or have played, best first."""
        shares: dict[int, dict[int | None, int | None]] = defaultdict(dict)
        results = Result.objects.filter(table__night=self.night)
        for member, game, share in results.values_list("member", "table__game", "share"):
            shares[member][game] = share
        listed = [
            entry for entry in self.entries if (entry.is_in and not entry.member.mark) or entry.member_id in shares
        ]
        games = [[shares[entry.member_id].get(game) for game in self.game_numbers] for entry in listed]
        places = places_of([-sum(filter(None, each)) for each in games])
        return sorted(map(NightStanding, places, listed, games), key=lambda standing: standing.place)

    @property
    def has_results(self) -> bool:
        return any(standing.points for standing in self.standings)

    @property
    def podium(self) -> list[list[NightStanding]]:
        """Lists those in each of the first three places, which may be shared, once the night is over."""
        steps = [[each for each in self.standings if each.place == place and each.points] for place in (1, 2, 3)]
        return list(filter(None, steps)) if self.is_over else []


def _progress(number: int, table: Summary) -> TableProgress:
    waited = timezone.now() - table.waiting_since
    awaited = []
    if not table.has_ended and waited >= SLOW:
        with suppress(Match.DoesNotExist):
            seen, _ = store.look_at(table.code, None)
            awaited = [table.seats[position] for position in seen.awaited]
    return TableProgress(number, table, awaited, int(waited.total_seconds()))
