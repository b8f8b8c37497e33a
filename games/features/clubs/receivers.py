"""How clubs join in with matches, seating, links and a player's data."""

from typing import Any

from django.db.models import Exists, OuterRef, Q, QuerySet
from django.dispatch import receiver
from django.urls import reverse

from accounts import hooks as account_hooks
from accounts import names
from accounts.models import User
from games import hooks
from games.calls import Call
from games.features.clubs import actions, membership, news
from games.features.clubs.calls import calls_for
from games.features.clubs.models import Club, ClubTable, Entry, Member, Night, Result, Role
from games.features.clubs.queries import exported_clubs, memberships_of, own_club_table
from games.features.clubs.results import note_results
from games.match.events import LineUpChanged, MatchEnded, SatDown
from games.match.public import PublicTable, Summary
from games.rules import Reason, Refused, Why

# Matches


@receiver(hooks.match_event, sender=SatDown)
def count_the_next_match_in(table: PublicTable, **kwargs: Any) -> None:
    if table.previous and (earlier := _row(table.previous)):
        ClubTable.objects.get_or_create(match_id=table.id, defaults={"club": earlier.club})


@receiver(hooks.match_event, sender=LineUpChanged)
def tell_who_is_waiting(table: PublicTable, **kwargs: Any) -> None:
    is_or_was_waiting = table.started_at in (None, table.changed_at)
    if is_or_was_waiting and (table.format.is_drop_in or table.previous) and (row := _row(table.id)):
        news.tell_members(row.club)


@receiver(hooks.match_event, sender=MatchEnded)
def note_the_results(table: PublicTable, **kwargs: Any) -> None:
    if not table.format.is_solo and (row := _row(table.id)):
        note_results(row, table)


@receiver(hooks.may_sit)
def refuse_the_removed(table: Summary, player: User, **kwargs: Any) -> None:
    if player.memberships.filter(role=Role.REMOVED, club__tables__match=table.id).exists():
        raise Refused(Reason.ILLEGAL, Why.NOT_WELCOME)


def _row(match_id: int) -> ClubTable | None:
    return ClubTable.objects.select_related("club", "night").filter(match=match_id).first()


# Links and open pages


@receiver(hooks.page_for_code)
def find_a_night_or_a_club(code: str, **kwargs: Any) -> str:
    if Night.objects.filter(code=code).exists():
        return reverse("night", args=[code])
    return reverse("club", args=[code]) if Club.objects.filter(code=code).exists() else ""


@receiver(hooks.is_invitation)
def let_in_by_a_clubs_links(code: str, **kwargs: Any) -> bool:
    """Lets a stranger in by a club's link, an open night's, or the one that takes a place back."""
    return (
        Club.objects.filter(code=code).exists()
        or Night.objects.filter(Night.is_open(), code=code).exists()
        or Member.with_fresh_keys().filter(key=code).exists()
    )


@receiver(hooks.page_behind)
def go_back_to_the_night_or_club(code: str, player_id: int | None, **kwargs: Any) -> str:
    row = own_club_table(code, player_id)
    if not row:
        return ""
    return reverse("night", args=[row.night.code]) if row.night else reverse("club", args=[row.club.code])


@receiver(hooks.calls)
def call_the_member(player_id: int, **kwargs: Any) -> list[Call]:
    return calls_for(player_id)


@receiver(hooks.companions)
def list_their_fellows(player_id: int, **kwargs: Any) -> list[int]:
    fellows = Member.objects.filter(club__in=memberships_of(player_id).values("club"), role__gte=Role.MEMBER)
    return [each for each in fellows.values_list("player", flat=True) if each]


@receiver(hooks.player_online)
def note_the_member_is_here(player: User, **kwargs: Any) -> None:
    actions.note_seen(player=player.pk)


# A player's data


@receiver(account_hooks.locking)
def lock_their_clubs(player: User, **kwargs: Any) -> None:
    membership.lock_clubs_of(player)


@receiver(account_hooks.have_met)
def have_shared_a_night_or_a_table(guest: User, account: User, **kwargs: Any) -> bool:
    nights = Entry.objects.filter(member__player=guest).values("night")
    tables = Result.objects.filter(member__player=guest).values("table")
    return (
        Entry.objects.filter(member__player=account, night__in=nights).exists()
        or Result.objects.filter(member__player=account, table__in=tables).exists()
    )


@receiver(account_hooks.guest_merged)
def keep_the_guests_places(guest: User, account: User, **kwargs: Any) -> None:
    membership.adopt_guest(guest=guest, account=account)


@receiver(account_hooks.players_with_data)
def players_with_places(**kwargs: Any) -> Q:
    return Q(Exists(Member.objects.filter(player=OuterRef("pk"))))


@receiver(account_hooks.downloading)
def add_the_clubs(player: User, **kwargs: Any) -> dict[str, object]:
    return {"clubs": exported_clubs(player)}


@receiver(account_hooks.deleting)
def forget_the_member(player: User, **kwargs: Any) -> None:
    membership.forget(player=player)


# Guests' names


@receiver(account_hooks.guest_name_rows)
def give_the_members(**kwargs: Any) -> QuerySet[Member]:
    return Member.objects.all()


@receiver(account_hooks.names_nearby)
def list_fellow_members(player: User, **kwargs: Any) -> list[str]:
    fellows = Member.objects.filter(club__members__player=player, role__gte=Role.MEMBER).exclude(player=player)
    return list(fellows.values_list("guest_name", flat=True))


@receiver(account_hooks.guest_renamed)
def rename_the_member(guest: User, name: str, **kwargs: Any) -> None:
    guest.memberships.update(guest_name=name, name_look=names.look_of(name))
