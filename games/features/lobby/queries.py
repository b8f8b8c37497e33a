"""The tables that strangers may see, and a player's own."""

from datetime import timedelta

from django.db.models import Max, Q, QuerySet
from django.urls import reverse
from django.utils import timezone

from accounts.models import User
from games import store
from games.match.formats import PRACTICE, formats_where
from games.match.public import Seated, Summary
from games.match.terms import Level, Phase, Presence
from games.models import ClubTable, Match, Role, SeatRow
from games.rules import Chosen, Game, Rules

# A table with no clock waits for ever, but is not worth watching for ever.
WORTH_WATCHING = timedelta(minutes=10)
MAX_TO_WATCH = 10
MAX_CALLING = 3  # Each waiting room among them costs a page a socket.


def open_tables(viewer: User | None = None) -> QuerySet[Match]:
    return _listed_for(viewer, match__phase=Phase.WAITING)


def matches_to_watch(viewer: User | None = None) -> list[Summary]:
    under_way = {
        "match__phase__in": [Phase.PLAYING, Phase.SCORED],
        "match__changed_at__gt": timezone.now() - WORTH_WATCHING,
    }
    return store.summaries(_listed_for(viewer, **under_way)[:MAX_TO_WATCH])


def _listed_for(viewer: User | None, **stage: object) -> QuerySet[Match]:
    """Each host's newest at that stage, so that nobody can fill the lobby."""
    hosts = SeatRow.objects.filter(is_host=True, match__listed=True, **stage).order_by()
    newest = Match.objects.filter(pk__in=hosts.values("player").annotate(newest=Max("match")).values("newest"))
    return (newest.exclude(seats__player__in=viewer.blocks.values("blocked")) if viewer else newest).order_by("-pk")


def unfinished_seats(player: User) -> QuerySet[SeatRow]:
    return player.seats.filter(ended_at__isnull=True).exclude(presence=Presence.LEFT)


def matches_to_resume(player: User | None) -> list[Seated]:
    """Where a player holds a seat or may take one back, latest first."""
    if not player:
        return []
    seats = store.seated(player.seats.filter(ended_at__isnull=True).order_by("-match__changed_at"))
    return [each for each in seats if player.pk not in each.table.removed]


def tables_calling(player: int, besides: str) -> list[tuple[str, str]]:
    """The code and phase of the few where people wait for the player, or soon may."""
    seats = SeatRow.objects.filter(player=player, ended_at=None).exclude(presence=Presence.LEFT)
    is_live = Q(match__phase=Phase.WAITING) | Q(match__changed_at__gt=timezone.now() - WORTH_WATCHING)
    seats = seats.filter(is_live, match__format__in=formats_where(lambda it: not it.is_solo)).exclude(
        match__code=besides
    )
    return list(seats.order_by("-match__changed_at").values_list("match__code", "match__phase")[:MAX_CALLING])


def match_before(rematch: Summary) -> Summary | None:
    earlier = store.summaries(Match.objects.filter(pk=rematch.rematch_of)) if rematch.rematch_of else []
    return earlier[0] if earlier else None


def latest_rematch_of(code: str) -> Match | None:
    return Match.objects.filter(rematch_of__code=code).exclude(phase=Phase.ABANDONED).order_by("pk").last()


def has_missed_rematch(table: Summary, player: int) -> bool:
    started = Match.objects.filter(rematch_of=table.id).exclude(phase=Phase.WAITING)
    return started.exists() and not started.filter(seats__player=player).exists()


def page_behind(code: str, player: int | None) -> str:
    """Gives the page of the night or club whose table this is, if the player is a member, or else the home page."""
    own = ClubTable.objects.filter(club__members__player=player or 0, club__members__role__gte=Role.MEMBER)
    row = own.select_related("club", "night").filter(match__code=code).first()
    if not row:
        return reverse("home")
    return reverse("night", args=[row.night.code]) if row.night else reverse("club", args=[row.club.code])


def was_removed_from_club(match: int, player: User) -> bool:
    """Says whether this is a table of a club from which an organiser has removed the player."""
    return player.memberships.filter(role=Role.REMOVED, club__tables__match=match).exists()


def last_guest_name(player: User | None) -> str:
    if not (player and player.is_guest):
        return ""
    return player.seats.exclude(guest_name="").order_by("-pk").values_list("guest_name", flat=True).first() or ""


def last_practice_level(player: User | None) -> str:
    seats = player.seats.filter(match__format=PRACTICE.name) if player else SeatRow.objects.none()
    return seats.order_by("-pk").values_list("match__level", flat=True).first() or Level.MEDIUM


def last_game(player: User | None) -> Chosen:
    stored = player.last_game if player else {}
    return Chosen(Game(stored["game"]), Rules.from_json(stored["rules"])) if stored else Chosen()
