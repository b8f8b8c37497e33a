"""What a club's matches add up to."""

from datetime import datetime
from typing import NamedTuple

from django.db.models import Count, F, Q, Sum

from games.features.clubs.models import Club, Member, Result
from games.features.clubs.points import points_for
from games.features.clubs.queries import members_of, told_apart
from games.rules import places_of
from infra.days import A_DAY, end_of, today


class Standing(NamedTuple):
    place: int
    member: Member
    matches: int
    wins: int
    share: int

    @property
    def points(self) -> float:
        return points_for(self.share)

    @property
    def average(self) -> float:
        return points_for(self.share / self.matches)


class HeadToHead(NamedTuple):
    """How often one member finished above this other one, below them, and level."""

    other: Member
    above: int
    below: int
    level: int


def start_of_month() -> datetime:
    return end_of(today().replace(day=1) - A_DAY)


def standings_of(club: Club, since: datetime | None = None) -> list[Standing]:
    """Ranks the members who have played, best first."""
    members = {member.pk: member for member in told_apart(members_of(club))}
    results = Result.objects.filter(table__club=club, share__isnull=False)
    results = results.filter(table__ended_at__gte=since) if since else results
    sums = results.values_list("member").annotate(Count("pk"), wins=Count("pk", Q(place=1)), points=Sum("share"))
    rows = [row for row in sums.order_by("-points", "member") if row[0] in members]
    places = places_of([-share for *_, share in rows])
    return [Standing(place, members[member], *rest) for place, (member, *rest) in zip(places, rows, strict=True)]


def head_to_head(member: Member) -> list[HeadToHead]:
    """Lists a member's record against each other whom they have met, the most often met first."""
    others = {other.pk: other for other in told_apart(members_of(member.club)) if other != member}
    theirs = F("table__results__place")
    meetings = member.results.filter(place__isnull=False).values_list("table__results__member")
    counts = meetings.annotate(
        above=Count("pk", Q(place__lt=theirs)),
        below=Count("pk", Q(place__gt=theirs)),
        level=Count("pk", Q(place=theirs)),
    )
    records = [HeadToHead(others[other], *figures) for other, *figures in counts if other in others]
    return sorted(records, key=lambda it: (-it.above - it.below - it.level, it.other.pk))
