"""What becomes of a place in a club: a new role, an end, or a new holder."""

from functools import partial

from django.db.models import QuerySet
from django.utils import timezone

from accounts.locks import locked
from accounts.models import User
from games import codes, live, store
from games.features.clubs import news, refusals
from games.features.clubs.actions import as_organiser, club_locked, dissolve, hold_tables
from games.features.clubs.models import Club, ClubTable, Member, Night, Role
from games.features.clubs.queries import members_of, place_of, places_to_take_back
from games.match.change import Step
from games.match.steps import sitting
from games.rules import Reason, Refused


def leave(*, club: Club, player: User | None) -> None:
    with club_locked(club):
        member = place_of(club, player)
        if member and member.is_current:
            _go(member, Role.LEFT)


def remove(*, member: Member, player: User | None) -> None:
    with as_organiser(member.club, player):
        member.refresh_from_db()
        if member.is_founder:
            raise Refused(Reason.ILLEGAL, refusals.FOUNDER_STAYS)
        _go(member, Role.REMOVED)


def let_back(*, member: Member, player: User | None) -> None:
    """Lets somebody who was removed join again."""
    with as_organiser(member.club, player):
        Member.objects.filter(pk=member.pk, role=Role.REMOVED).update(role=Role.LEFT)


def set_role(*, member: Member, player: User | None, is_organiser: bool) -> None:
    with as_organiser(member.club, player):
        member.refresh_from_db()
        if not member.is_current:
            raise Refused(Reason.ILLEGAL, refusals.HAS_LEFT)
        if member.is_founder:
            raise Refused(Reason.ILLEGAL, refusals.FOUNDER_STAYS)
        if not (is_organiser or _organisers(member.club).exclude(pk=member.pk).exists()):
            raise Refused(Reason.ILLEGAL, refusals.LAST_ORGANISER)
        member.role = Role.ORGANISER if is_organiser else Role.MEMBER
        member.save()
        news.tell_pages(member.club)


def make_key(*, member: Member, player: User | None) -> None:
    """Makes the link that takes a guest's place back. Any earlier one stops working."""
    with as_organiser(member.club, player):
        member.refresh_from_db()
        if not (member.is_current and member.guest_name):
            raise Refused(Reason.ILLEGAL, refusals.NOT_A_GUEST if member.is_current else refusals.HAS_LEFT)
        member.key, member.key_made_at = codes.new_code(), timezone.now()
        member.save()


def take_back(*, member: Member, player: User) -> None:
    """Gives the player a guest's place, with its results and any seat in the club, and nothing else of theirs."""
    club = member.club
    with club_locked(club):
        member = places_to_take_back().get(key=member.key)
        own = place_of(club, player)
        if own and own != member and own.was_removed:
            raise Refused(Reason.FORBIDDEN, refusals.REMOVED)
        if own and own != member and own.is_organiser:
            raise Refused(Reason.ILLEGAL, refusals.NOT_YOUR_PLACE)
        lost = member.player_id or 0
        name = member.guest_name if player.is_guest else ""
        with locked(player):
            _hand_over(member, player)
            step = partial(sitting.hand_over, guest=lost, to=store.person_of(player), guest_name=name)
            _change_where_seated(lost, club.tables.all(), step)


def adopt_guest(*, guest: User, account: User) -> None:
    for member in _places_of(guest):
        _hand_over(member, account)


def forget(*, player: User) -> None:
    """Takes a player who is being deleted out of their clubs. Past nights stay whole, under a neutral name."""
    for member in _places_of(player):
        _go(member, Role.LEFT)
    places = Member.objects.filter(player=player)
    places.filter(results=None).delete()
    places.update(guest_name="", name_look="", seen_at=None)


def get_up(member: Member, tables: QuerySet[ClubTable]) -> None:
    _change_where_seated(member.player_id, tables, partial(sitting.leave, player=member.player_id))


def _change_where_seated(player: int | None, tables: QuerySet[ClubTable], step: Step) -> None:
    seated = tables.filter(ended_at=None, match__seats__player=player or 0)
    store.change_each(seated.order_by("pk").values_list("match__code", flat=True), step)


def lock_clubs_of(player: User) -> None:
    clubs = Club.objects.filter(pk__in=player.memberships.values("club"))
    list(clubs.select_for_update(no_key=True).order_by("pk"))


def _places_of(player: User) -> list[Member]:
    return list(player.memberships.select_related("club").order_by("club"))


def _go(member: Member, role: Role) -> None:
    """Ends a membership. The last organiser is followed by the account, or else the guest, who joined first."""
    club = member.club
    going = sitting.send_away if role is Role.REMOVED else sitting.leave
    _change_where_seated(member.player_id, club.tables.all(), partial(going, player=member.player_id or 0))
    _tell_of(member)
    member.entries.update(is_in=False)
    member.role, member.key = role, ""
    member.save()
    if not _organisers(club).exists():
        if heir := members_of(club).order_by("-player__is_active", "player__is_guest", "joined_at").first():
            Member.objects.filter(pk=heir.pk).update(role=Role.ORGANISER)
        else:
            dissolve(club)


def _hand_over(member: Member, player: User) -> None:
    """Gives the player this place, joined to any of their own. Where both played one game, their own counts."""
    hold_tables(member.club)
    _tell_of(member)
    own = place_of(member.club, player)
    if own and own != member:
        _merge(own, into=member)
    if not player.is_guest:
        member.guest_name = member.name_look = ""
    if not member.is_current:
        member.entries.update(is_in=False)
    member.player, member.key = player, ""
    member.save()


def _merge(own: Member, *, into: Member) -> None:
    """Moves the results, entries and role of a player's own place into another, which the caller saves."""
    for night, game, table in own.results.values_list("table__night", "table__game", "table"):
        same_game = {"table__night": night, "table__game": game} if night else {"table": table}
        duplicates = into.results.filter(**same_game)
        get_up(into, ClubTable.objects.filter(results__in=duplicates))
        duplicates.delete()
    own.entries.filter(night__in=into.entries.filter(is_in=True).values("night")).delete()
    into.entries.filter(night__in=own.entries.values("night")).delete()
    own.results.update(member=into)
    own.entries.update(member=into)
    # Neither coming back as a guest nor signing in is a way round a removal.
    is_barred = (own.was_removed and not into.is_organiser) or (into.was_removed and not own.is_current)
    into.role = Role.REMOVED if is_barred else max(into.role, own.role)
    into.joined_at = min(into.joined_at, own.joined_at)
    own.delete()


def _tell_of(member: Member) -> None:
    live.tell_players(member.player_id)
    news.tell_pages(member.club, *Night.objects.filter(entries__member=member))


def _organisers(club: Club) -> QuerySet[Member]:
    return club.members.filter(role__gte=Role.ORGANISER, player__is_active=True)
