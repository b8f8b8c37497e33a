"""Finding people by the names that players saw, and ranked play that is worth a look."""

import re
from collections import Counter, defaultdict
from datetime import timedelta
from itertools import combinations
from statistics import median
from typing import Any, NamedTuple

from django.db.models import Q, QuerySet
from django.utils import timezone

from accounts import hooks, names
from accounts.models import User
from games import store
from games.features.moderation.models import PlayerReport, QuotedLine, Sanction
from games.match.formats import formats_where
from games.models import Match, SeatRow
from infra.signals import gathered, replies

LOOK_BACK, LATEST_MATCHES = timedelta(days=30), 2000
OFTEN = 10  # Matches together, which must also be half of what one of the two has played.
# Seeing a card go down, choosing one and reaching the site take a person longer than this.
MIN_HUMAN_SECONDS, MIN_CARDS = 0.4, 25


class FrequentPair(NamedTuple):
    one: User
    other: User
    together: int
    of: int  # The fewer matches that either has played.


class QuickPlayer(NamedTuple):
    player: User
    seconds: float
    cards: int


def without_label(shown: str) -> str:
    """Takes off what a page adds to a name, such as "(guest)"."""
    return re.sub(r"\s*\(.*\).*$", "", names.tidy(shown))


def sanction_of(player: User, kind: str) -> Sanction | None:
    """Gives the latest sanction of that kind that is in force on the player."""
    return Sanction.objects.in_force().filter(player=player, kind=kind).order_by("pk").last()


def names_around(player: User) -> set[str]:
    """Gives the names of the other guests at the player's unfinished tables, and wherever else they are listed."""
    seats = SeatRow.objects.filter(match__seats__player=player, match__ended_at=None).exclude(player=player)
    return {*seats.values_list("guest_name", flat=True), *gathered(hooks.names_nearby, player=player)} - {""}


def known_as(typed: str) -> QuerySet[User]:
    """Finds those who have gone by any part of a name, or were reported or renamed under it."""
    key = names.key_of(without_label(typed))

    def holders(rows: QuerySet[Any], name: str, player: str) -> Q:
        """Selects the players of the rows whose column `name` matches."""
        stored = rows.order_by().values_list(name, flat=True).distinct()
        matching = [each for each in stored if each and key in names.key_of(each)]
        return Q(pk__in=rows.filter(**{f"{name}__in": matching[:500]}).values(player))

    is_them = (
        Q(name_key__contains=key, is_guest=False)
        | holders(SeatRow.objects.exclude(guest_name=""), "guest_name", "player")
        | holders(PlayerReport.objects.exclude(accused=None), "name", "accused")
        | holders(Sanction.objects.all(), "old_name", "player")
    )
    for rows in replies(hooks.guest_name_rows):
        is_them |= holders(rows, "guest_name", "player")
    return User.objects.filter(is_them)


def _ranked_seats() -> dict[int, dict[int, int]]:
    """Gives the players of recent rated matches, by match and position."""
    lately = Match.objects.filter(
        format__in=formats_where(lambda it: it.is_rated), ended_at__gt=timezone.now() - LOOK_BACK
    )
    seats = SeatRow.objects.filter(match__in=lately.order_by("-pk")[:LATEST_MATCHES], player__isnull=False)
    found: dict[int, dict[int, int]] = defaultdict(dict)
    for match, position, player in seats.values_list("match", "position", "player"):
        found[match][position] = player
    return found


def frequent_pairs() -> list[FrequentPair]:
    """Finds the pairs who have lately shared so many rated matches that they may be helping each other."""
    tables = [sorted(seats.values()) for seats in _ranked_seats().values()]
    played = Counter(player for table in tables for player in table)
    met = Counter(pair for table in tables for pair in combinations(table, 2))
    rows = []
    for (one, other), together in met.most_common():
        fewer_played = min(played[one], played[other])
        if together >= max(OFTEN, fewer_played / 2):
            rows.append((one, other, together, fewer_played))
    players = User.objects.in_bulk({player for row in rows for player in row[:2]})
    return [FrequentPair(players[one], players[other], count, of) for one, other, count, of in rows]


def quick_players() -> list[QuickPlayer]:
    """Finds those who play faster than a person could, going by each match's first round."""
    seats, waits = _ranked_seats(), defaultdict(list)
    for match, position, seconds in store.seconds_taken(list(seats)):
        if player := seats[match].get(position):
            waits[player].append(seconds)
    usual = {player: median(each) for player, each in waits.items() if len(each) >= MIN_CARDS}
    quick = User.objects.filter(pk__in=[player for player, seconds in usual.items() if seconds < MIN_HUMAN_SECONDS])
    return sorted((QuickPlayer(it, usual[it.pk], len(waits[it.pk])) for it in quick), key=lambda it: it.seconds)


def exported_dealings(player: User) -> dict[str, object]:
    """Gives a player's part of their download. Who reported or blocked them, and what those wrote, is left out."""
    sanctions = player.sanctions.values("kind", "reason", "old_name", "new_name", "made_at", "until", "lifted_at")
    return {
        "blocked": list(player.blocks.order_by("pk").values_list("name", flat=True)),
        "reports_made": list(
            player.reports_made.order_by("pk").values("name", "about", "note", "made_at", "closed_at")
        ),
        "reports_about_you": list(player.reports_against.order_by("pk").values("name", "about", "made_at")),
        "quoted_in_reports": list(QuotedLine.objects.filter(speaker=player).order_by("pk").values("said_at", "text")),
        "sanctions": list(sanctions.order_by("pk")),
    }
