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
from accounts.locks import locked
from accounts.models import User
from games import codes, live, seating
from games.features.clubs import news, refusals
from games.features.clubs.formats import DROP_IN
from games.features.clubs.models import Club, ClubTable, Member, Role
from games.features.clubs.nights.queries import nights_of
from games.features.clubs.queries import HERE_FOR, is_open_to, members_of, memberships_of, place_of, tables_in_use
from games.features.clubs.refusals import MAX_CLUBS, MAX_MEMBERS
from games.match.terms import Level
from games.models import Match
from games.rules import Chosen, Reason, Refused
from games.words.names import name_of

BOTS = Level.MEDIUM
SEEN_EVERY = timedelta(seconds=25)


@contextmanager
def club_locked(club: Club) -> Iterator[None]:
    with transaction.atomic():
        Club.objects.select_for_update(no_key=True).get(pk=club.pk)
        yield


@contextmanager
def as_organiser(club: Club, player: User | None) -> Iterator[None]:
    with club_locked(club):
        member = place_of(club, player)
        if not (member and member.is_organiser):
            raise Refused(Reason.FORBIDDEN, refusals.NOT_AN_ORGANISER)
        yield


def found(*, player: User, name: str, chosen: Chosen) -> Club:
    with locked(player):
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
    """Locks the club's unfinished matches, because one that ends writes its results under its own lock."""
    unfinished = club.tables.filter(ended_at=None).values("match")
    list(Match.objects.select_for_update().filter(pk__in=unfinished).order_by("pk").values_list("pk"))


def dissolve(club: Club) -> None:
    """Deletes a club. Its matches stay in their players' histories, and any that are under way go on."""
    hold_tables(club)
    news.tell_members(club)
    news.tell_pages(*club.nights.all())
    club.delete()


def join(*, club: Club, player: User, guest_name: str = "") -> Member:
    """Makes the player a member, if they are not one. A guest may also give a new name."""
    with club_locked(club):
        Club.objects.get(code=club.code)  # The link may have been replaced while this waited for the lock.
        member = place_of(club, player) or Member(club=club, player=player, role=Role.LEFT)
        if member.was_removed:
            raise Refused(Reason.FORBIDDEN, refusals.REMOVED)
        is_new = not member.is_current
        guest_name = player.guest_name_for(guest_name)
        if is_new:
            _require_room_for_another(player)
            if members_of(club).count() >= MAX_MEMBERS:
                raise Refused(Reason.TOO_MANY, refusals.MANY_MEMBERS, most=MAX_MEMBERS)
            member.role, member.seen_at = Role.MEMBER, timezone.now()
        if player.is_guest and (is_new or guest_name not in ("", member.guest_name)):
            _set_guest_name(member, guest_name or member.guest_name or _unused_number(club))
        member.save()
        news.tell_pages(club)
        live.tell_players(player.pk)
        return member


def play(*, club: Club, player: User | None) -> str:
    """Gives the code of the waiting room where the member now sits, or of the match that they are already in."""
    with club_locked(club):
        member = place_of(club, player)
        if not (player and member and member.is_current):
            raise Refused(Reason.FORBIDDEN, refusals.NOT_A_MEMBER)
        tables = tables_in_use(club)
        for table in tables:
            if table.seat_of(player.pk):
                return table.code
        for room in sorted(tables, key=lambda room: not room.present):
            if is_open_to(room, player.pk) and _sit(room.code, player, member.guest_name):
                return room.code
        game, rules = club.chosen
        code = seating.open_table(
            DROP_IN, player=player, guest_name=member.guest_name, level=BOTS, game=game, rules=rules
        )
        ClubTable.objects.create(club=club, match=Match.objects.get(code=code))
        news.tell_members(club)
        return code


def note_seen(*, player: int) -> None:
    """Notes that a member has the site open."""
    now = timezone.now()
    for member in memberships_of(player).exclude(seen_at__gt=now - SEEN_EVERY):
        Member.objects.filter(pk=member.pk).update(seen_at=now)
        if not member.seen_at or member.seen_at < now - HERE_FOR:
            news.tell_pages(member.club)


def _sit(code: str, player: User, guest_name: str) -> bool:
    """Tries to seat the player in a room, which has a link of its own and so may have just filled or started."""
    with suppress(Match.DoesNotExist):
        try:
            seating.join(code=code, player=player, guest_name=guest_name, is_new_name=False)
            return True
        except Refused as refused:
            if refused.reason is Reason.TOO_MANY:
                raise
    return False


def _set_guest_name(member: Member, name: str) -> None:
    """Names a guest, unless the name could pass for another member's."""
    look = names.look_of(name)
    twins = members_of(member.club).filter(Q(name_look=look) | Q(player__name_look=look)).exclude(pk=member.pk)
    has_no_choice = member.player and member.player.guest_name_for("")
    for twin in twins:
        if not has_no_choice and names.could_pass_for(name, twin.called["name"]):
            raise Refused(Reason.NAME_TAKEN, refusals.NAME_TAKEN, name=name_of(twin.called, translation))
    member.guest_name, member.name_look = name, look


def _unused_number(club: Club) -> str:
    """Makes a name for a guest who gave none. Nobody can choose one with a hash."""
    taken = set(club.members.filter(guest_name__startswith="#").values_list("guest_name", flat=True))
    number = 1
    while f"#{number}" in taken:
        number += 1
    return f"#{number}"


def _require_room_for_another(player: User) -> None:
    if memberships_of(player.pk).count() >= MAX_CLUBS:
        raise Refused(Reason.TOO_MANY, refusals.MANY_CLUBS, most=MAX_CLUBS)
