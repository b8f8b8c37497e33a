"""Founding and running a club, and sitting at its table.

Whatever changes a club, its members or its nights holds the club's lock, which comes before a player's or a match's.
"""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from datetime import timedelta

from django.db import transaction
from django.db.models import Q
from django.utils import timezone, translation

from accounts import names
from accounts.models import Sanction, User
from games import codes
from games.features.clubs import news
from games.features.clubs.nights.queries import nights_of
from games.features.clubs.queries import HERE_FOR, is_open_to, members_of, memberships_of, place_of, tables_in_use
from games.features.clubs.refusals import MAX_CLUBS, MAX_MEMBERS, TurnedDown, Why
from games.features.lobby import actions as lobby
from games.match.formats import DROP_IN
from games.match.terms import Level
from games.models import Club, ClubTable, Match, Member, Role
from games.rules import Chosen, Reason, Refused
from games.words.names import name_of

BOTS = Level.MEDIUM
SEEN_EVERY = timedelta(seconds=25)


@contextmanager
def locked(club: Club) -> Iterator[None]:
    with transaction.atomic():
        Club.objects.select_for_update(no_key=True).get(pk=club.pk)
        yield


@contextmanager
def as_organiser(club: Club, player: User | None) -> Iterator[None]:
    with locked(club):
        if not ((member := place_of(club, player)) and member.is_organiser):
            raise TurnedDown(Why.NOT_AN_ORGANISER)
        yield


@transaction.atomic
def found(*, player: User, name: str, chosen: Chosen) -> Club:
    lobby.lock(player)
    _require_room_for_another(player)
    club = Club.objects.create(name=name, game=chosen.game, rules=chosen.rules.as_json())
    club.members.create(player=player, role=Role.FOUNDER)
    return club


def edit(*, club: Club, player: User | None, name: str, chosen: Chosen) -> None:
    with as_organiser(club, player):
        Club.objects.filter(pk=club.pk).update(name=name, game=chosen.game, rules=chosen.rules.as_json())
        news.tell_members(club)


def replace_link(*, club: Club, player: User | None) -> str:
    """Gives the club a new code, and ends every other link by which somebody could become a member and read it."""
    with as_organiser(club, player):
        code = codes.new_code()
        Club.objects.filter(pk=club.pk).update(code=code)
        club.members.update(key="")
        club.nights.update(needs_new_code=True)
        renew_night_codes(club)
        news.tell_members(club)
        return code


def renew_night_codes(club: Club) -> None:
    """Replaces the code of each open night that needs it. A finished night's admits nobody, so it is kept."""
    for night in nights_of(club).open.filter(needs_new_code=True):
        news.tell_pages(night)
        night.former_codes.create(code=night.code)
        club.nights.filter(pk=night.pk).update(code=codes.new_code(), needs_new_code=False)


def delete(*, club: Club, player: User | None) -> None:
    with as_organiser(club, player):
        dissolve(club)


def hold_tables(club: Club) -> None:
    """A match that ends writes results under its own lock, so whatever moves or deletes those must wait for it."""
    unfinished = club.tables.filter(ended_at=None).values("match")
    list(Match.objects.select_for_update().filter(pk__in=unfinished).order_by("pk").values_list("pk"))


def dissolve(club: Club) -> None:
    """Its matches stay in their players' histories, and any that are under way go on."""
    hold_tables(club)
    news.tell_members(club)
    news.tell_pages(*club.nights.all())
    club.delete()


def join(*, club: Club, player: User, guest_name: str = "") -> Member:
    """Joining twice is joining once, though a guest may give a new name."""
    with locked(club):
        Club.objects.get(code=club.code)  # The link may have been replaced while this waited for the lock.
        member = place_of(club, player) or Member(club=club, player=player, role=Role.LEFT)
        if member.was_removed:
            raise TurnedDown(Why.REMOVED)
        is_new, guest_name = not member.is_current, player.guest_name_for(guest_name)
        if is_new:
            _require_room_for_another(player)
            if members_of(club).count() >= MAX_MEMBERS:
                raise TurnedDown(Why.MANY_MEMBERS, most=MAX_MEMBERS)
            member.role, member.seen_at = Role.MEMBER, timezone.now()
        if player.is_guest and (is_new or guest_name not in ("", member.guest_name)):
            _name(member, guest_name or member.guest_name or _unused_number(club))
        member.save()
        news.tell_pages(club)
        return member


def play(*, club: Club, player: User | None) -> str:
    """Gives the code of the waiting room where the member now sits, or of the match that they are already in."""
    with locked(club):
        if not (player and (member := place_of(club, player)) and member.is_current):
            raise TurnedDown(Why.NOT_A_MEMBER)
        news.tell_members(club)
        tables = tables_in_use(club)
        if own := next((table for table in tables if table.seat_of(player.pk)), None):
            return own.code
        for room in sorted(tables, key=lambda room: not room.present):
            if is_open_to(room, player.pk) and _sit(room.code, player, member.guest_name):
                return room.code
        game, rules = club.chosen
        code = lobby.open_table(
            DROP_IN, player=player, guest_name=member.guest_name, level=BOTS, game=game, rules=rules
        )
        ClubTable.objects.create(club=club, match=Match.objects.get(code=code))
        return code


def note_seen(*, player: int) -> None:
    """They have the site open."""
    now = timezone.now()
    for member in memberships_of(player).exclude(seen_at__gt=now - SEEN_EVERY):
        Member.objects.filter(pk=member.pk).update(seen_at=now)
        if not member.seen_at or member.seen_at < now - HERE_FOR:
            news.tell_pages(member.club)


def _sit(code: str, player: User, guest_name: str) -> bool:
    """The room has a link of its own, so it may have just filled, started or emptied."""
    with suppress(Match.DoesNotExist):
        try:
            lobby.join(code=code, player=player, guest_name=guest_name, is_new_name=False)
            return True
        except Refused as refused:
            if refused.reason is Reason.TOO_MANY:
                raise
    return False


def _name(member: Member, name: str) -> None:
    look = names.look_of(name)
    twins = members_of(member.club).filter(Q(name_look=look) | Q(player__name_look=look)).exclude(pk=member.pk)
    has_no_choice = member.player and member.player.sanction(Sanction.Kind.RENAME)
    for twin in [] if has_no_choice else twins:
        if names.could_pass_for(name, twin.called["name"]):
            raise TurnedDown(Why.NAME_TAKEN, name=name_of(twin.called, translation))
    member.guest_name, member.name_look = name, look


def _unused_number(club: Club) -> str:
    """For a guest who gave no name. Nobody can choose one with a hash."""
    taken = set(club.members.filter(guest_name__startswith="#").values_list("guest_name", flat=True))
    return next(name for number in range(1, len(taken) + 2) if (name := f"#{number}") not in taken)


def _require_room_for_another(player: User) -> None:
    if memberships_of(player.pk).count() >= MAX_CLUBS:
        raise TurnedDown(Why.MANY_CLUBS, most=MAX_CLUBS)
