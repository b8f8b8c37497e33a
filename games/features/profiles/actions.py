"""What becomes of a player's seats when the player becomes somebody else, or nobody."""

from contextlib import suppress
from datetime import timedelta
from functools import partial

from django.contrib.sessions.models import Session
from django.db import transaction
from django.db.models import Exists, OuterRef, Q
from django.utils import timezone

from accounts.lifecycle import guest_signed_in
from accounts.models import User
from games import store
from games.features.daily.actions import adopt_attempts
from games.features.drills.actions import adopt_drills
from games.features.lobby.actions import leave, lock, stop_waiting_for
from games.features.profiles.guests import have_met
from games.match.steps import seating
from games.match.terms import MadeBy, Phase
from games.models import Club, Match, MoveRow, Report, Review, SeatRow

UNUSED_GUEST_KEPT = timedelta(days=7)
BATCH = 100


class TwoPeople(Exception):
    """The guest and the account have been at one table or night."""


@transaction.atomic
def adopt_guest(*, guest: User, account: User) -> None:
    """Gives an account all that was a guest's, and deletes the guest. Doing it again changes nothing."""
    # Joining a night takes its club's lock, and sitting down the player's, so the two cannot meet after the check.
    list(Club.objects.filter(pk__in=guest.memberships.values("club")).select_for_update(no_key=True).order_by("pk"))
    lock(guest)
    lock(account)
    if not User.objects.filter(pk=guest.pk).exists():
        return
    if have_met(guest, account):
        raise TwoPeople
    guest_signed_in.send(User, guest=guest, account=account)
    own_options = User.objects.get(pk=account.pk).chosen_options
    User.objects.filter(pk=account.pk).update(**guest.chosen_options | own_options)
    rooms = Match.objects.filter(phase=Phase.WAITING).exclude(removed=[]).values_list("pk", "code", "removed")
    removed_from = [(pk, code) for pk, code, removed in rooms if guest.pk in removed]
    step = partial(seating.hand_over, guest=guest.pk, to=store.person_of(account))
    matches = sorted([*removed_from, *guest.seats.values_list("match", "match__code")])
    store.change_each((code for _, code in matches), step)
    adopt_attempts(guest=guest, account=account)
    adopt_drills(guest=guest, account=account)
    User.objects.filter(pk=guest.pk).delete()


def delete_account(*, player: User) -> None:
    # First and outside the deletion's transaction, which on SQLite would hold up every table meanwhile.
    _delete_lone_matches(player)
    player.delete()


def forget(*, player: User) -> None:
    """Other people's matches stay whole under a neutral name. Matches that were the player's alone go."""
    lock(player)
    stop_waiting_for(player)
    Review.objects.filter(seat__player=player).delete()
    Report.objects.filter(seat__player=player).delete()
    in_sight = Q(ended_at__isnull=True) | Q(ended_at__gt=timezone.now() - timedelta(days=1))
    watched = Match.objects.filter(in_sight, _has_company(player) | Q(phase=Phase.WAITING), seats__player=player)
    for code in watched.order_by("pk").values_list("code", flat=True):
        with suppress(Match.DoesNotExist):
            leave(code=code, player=player.pk)  # While a forfeit still has somebody to be rated.
            store.change(code, partial(seating.forget, player=player.pk))
    _delete_lone_matches(player)
    store.set_guest_name(player.pk, "")


def tidy_up() -> None:
    """Clears what nobody will come back for, a little at a time, so that it never keeps a lock for long."""
    now = timezone.now()
    expired = Session.objects.filter(expire_date__lt=now).values_list("pk", flat=True)[: 10 * BATCH]
    Session.objects.filter(pk__in=list(expired)).delete()

    moves = MoveRow.objects.filter(round__match=OuterRef("match"), seat=OuterRef("position"), made_by=MadeBy.PLAYER)
    lately = Q(match__changed_at__gt=now - UNUSED_GUEST_KEPT)
    has_played = Exists(SeatRow.objects.filter(lately | Exists(moves), player=OuterRef("pk")))
    guests = User.objects.filter(is_guest=True, date_joined__lt=now - UNUSED_GUEST_KEPT, drills=None, memberships=None)
    guests = guests.filter(sanctions=None, blocks=None, complaints=None, complaints_against=None)
    for guest in guests.exclude(has_played)[:BATCH]:
        delete_account(player=guest)


def _delete_lone_matches(player: User) -> None:
    alone = Match.objects.filter(~_has_company(player), seats__player=player).exclude(phase=Phase.WAITING)
    while batch := list(alone.values_list("pk", flat=True)[:50]):
        store.delete(batch)


def _has_company(player: User) -> Q:
    return Q(Exists(SeatRow.objects.filter(match=OuterRef("pk"), player__isnull=False).exclude(player=player)))
