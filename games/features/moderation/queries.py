"""Finding people by the names that players saw, and ranked play that is worth a look."""

import re
from collections import Counter, defaultdict
from datetime import timedelta
from itertools import combinations, pairwise
from statistics import median
from typing import Any, NamedTuple

from django.db.models import Q, QuerySet
from django.utils import timezone

from accounts import names
from accounts.models import Sanction, User
from games.match.formats import RANKED
from games.match.terms import MadeBy
from games.models import Complaint, Match, Member, MoveRow, Role, SeatRow

LOOKED_AT, LATEST_MATCHES = timedelta(days=30), 2000
OFTEN = 10  # Matches together, which must also be half of what one of the two has played.
# Seeing a card go down, choosing one and reaching the site take a person longer than this.
QUICKEST_SECONDS, MIN_CARDS = 0.4, 25


class Pair(NamedTuple):
    one: User
    other: User
    together: int
    of: int  # The fewer matches that either has played.


class Quick(NamedTuple):
    player: User
    seconds: float
    cards: int


def without_label(shown: str) -> str:
    """Takes off what a page adds to a name, such as "(guest)"."""
    return re.sub(r"\s*\(.*\).*$", "", names.tidy(shown))


def guest_names(player: User) -> set[str]:
    at_tables = player.seats.values_list("guest_name", flat=True)
    in_clubs = player.memberships.values_list("guest_name", flat=True)
    return {*at_tables, *in_clubs} - {""}


def names_around(player: User) -> set[str]:
    """Gives the names of the other guests in the player's clubs and at their unfinished tables."""
    members = Member.objects.filter(club__members__player=player, role__gte=Role.MEMBER)
    seats = SeatRow.objects.filter(match__seats__player=player, match__ended_at=None)
    in_clubs = members.exclude(player=player).values_list("guest_name", flat=True)
    at_tables = seats.exclude(player=player).values_list("guest_name", flat=True)
    return {*in_clubs, *at_tables} - {""}


def known_as(typed: str) -> QuerySet[User]:
    """Finds those who have gone by any part of a name, or were reported or renamed under it."""
    key = names.key_of(without_label(typed))

    def holders(rows: QuerySet[Any], name: str, player: str) -> Q:
        found = [it for it in rows.order_by().values_list(name, flat=True).distinct() if key in names.key_of(it)]
        return Q(pk__in=rows.filter(**{f"{name}__in": list(filter(None, found))[:500]}).values(player))

    return User.objects.filter(
        Q(name_key__contains=key, is_guest=False)
        | holders(SeatRow.objects.exclude(guest_name=""), "guest_name", "player")
        | holders(Member.objects.all(), "guest_name", "player")
        | holders(Complaint.objects.exclude(accused=None), "name", "accused")
        | holders(Sanction.objects.all(), "old_name", "player")
    )


def _ranked_seats() -> dict[int, dict[int, int]]:
    """By match and position, the player."""
    lately = Match.objects.filter(format=RANKED.name, ended_at__gt=timezone.now() - LOOKED_AT)
    seats = SeatRow.objects.filter(match__in=lately.order_by("-pk")[:LATEST_MATCHES], player__isnull=False)
    found: dict[int, dict[int, int]] = defaultdict(dict)
    for match, position, player in seats.values_list("match", "position", "player"):
        found[match][position] = player
    return found


def frequent_pairs() -> list[Pair]:
    tables = [sorted(seats.values()) for seats in _ranked_seats().values()]
    played = Counter(player for table in tables for player in table)
    met = Counter(pair for table in tables for pair in combinations(table, 2))
    rows = [(one, other, count, min(played[one], played[other])) for (one, other), count in met.most_common()]
    rows = [row for row in rows if row[2] >= max(OFTEN, row[3] / 2)]
    players = User.objects.in_bulk({player for row in rows for player in row[:2]})
    return [Pair(players[one], players[other], count, of) for one, other, count, of in rows]


def quick_players() -> list[Quick]:
    """By the cards that they played in each match's first round, which is sample enough."""
    seats, waits = _ranked_seats(), defaultdict(list)
    moves = MoveRow.objects.filter(round__match__in=list(seats), round__number=1).order_by("round_id", "index")
    for before, move in pairwise(moves.values("round__match", "index", "seat", "code", "made_by", "made_at")):
        player = seats[move["round__match"]].get(move["seat"])
        if player and move["index"] and move["made_by"] == MadeBy.PLAYER and move["code"] != "pass":
            waits[player].append((move["made_at"] - before["made_at"]).total_seconds())
    usual = {player: median(each) for player, each in waits.items() if len(each) >= MIN_CARDS}
    quick = User.objects.filter(pk__in=[player for player, seconds in usual.items() if seconds < QUICKEST_SECONDS])
    return sorted((Quick(it, usual[it.pk], len(waits[it.pk])) for it in quick), key=lambda it: it.seconds)


def exported_dealings(player: User) -> dict[str, object]:
    """Who reported or blocked the player, and what they wrote, is theirs and not the player's."""
    sanctions = player.sanctions.values("kind", "reason", "old_name", "new_name", "made_at", "until", "lifted_at")
    return {
        "blocked": list(player.blocks.order_by("pk").values_list("name", flat=True)),
        "reports_made": list(player.complaints.order_by("pk").values("name", "about", "note", "made_at", "closed_at")),
        "reports_about_you": list(player.complaints_against.order_by("pk").values("name", "about", "made_at")),
        "sanctions": list(sanctions.order_by("pk")),
    }
