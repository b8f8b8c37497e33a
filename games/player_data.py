"""What becomes of a player's matches when the player becomes somebody else, or nobody.

Features look after their own rows, through `accounts.hooks`.
"""

from contextlib import suppress
from datetime import timedelta
from functools import partial, reduce
from operator import or_

from django.contrib.sessions.models import Session
from django.db import transaction
from django.db.models import Exists, OuterRef, Q
from django.utils import timezone

from accounts import hooks
from accounts.locks import locked
from accounts.models import OPTIONS, User
from games import seating, store
from games.match.steps import sitting
from games.match.terms import Phase
from games.models import Match, SeatRow
from games.queries import guest_names
from infra.signals import answers

UNUSED_GUEST_KEPT = timedelta(days=7)
BATCH = 100


class TwoPeople(Exception):
    """The guest and the account have met, so they cannot be one person."""


def has_data(player: User) -> bool:
    """Says whether the player has a seat, or anything in a feature, that they would miss."""
    return player.seats.exists() or User.objects.filter(_with_data(), pk=player.pk).exists()


def have_met(guest: User, account: User) -> bool:
    """Says whether both have been at one table, or a feature knows otherwise that they are two people."""
    shared = SeatRow.objects.filter(player=account, match__in=guest.seats.values("match"))
    return shared.exists() or any(answers(hooks.have_met, guest=guest, account=account))


@transaction.atomic
def adopt_guest(*, guest: User, account: User) -> None:
    """Gives an account all that was a guest's, and deletes the guest. Doing it again changes nothing."""
    hooks.locking.send(None, player=guest)
    # Meeting takes one of these locks, so the two cannot meet after the check.
    with locked(guest, account):
        if not User.objects.filter(pk=guest.pk).exists():
            return
        if have_met(guest, account):
            raise TwoPeople
        own_options = User.objects.get(pk=account.pk).chosen_options
        # Somebody who signs up keeps the face that they have been playing with.
        face = {} if account.seats.exists() else {"face": guest.shown_face}
        User.objects.filter(pk=account.pk).update(**face | guest.chosen_options | own_options)
        account.refresh_from_db(fields=OPTIONS)
        _hand_over_seats(guest, account)
        hooks.guest_merged.send(None, guest=guest, account=account)
        User.objects.filter(pk=guest.pk).delete()


def delete_account(*, player: User) -> None:
    # First and outside the deletion's transaction, which on SQLite would hold up every table meanwhile.
    _delete_lone_matches(player)
    player.delete()


def forget(*, player: User) -> None:
    """Clears a player who is being deleted out of other people's matches, and deletes those that were theirs alone."""
    hooks.locking.send(None, player=player)
    with locked(player):
        hooks.deleting.send(None, player=player, names=guest_names(player))
        in_sight = Q(ended_at__isnull=True) | Q(ended_at__gt=timezone.now() - timedelta(days=1))
        watched = Match.objects.filter(in_sight, _has_company(player) | Q(phase=Phase.WAITING), seats__player=player)
        for code in watched.order_by("pk").values_list("code", flat=True):
            with suppress(Match.DoesNotExist):
                seating.leave(code=code, player=player.pk)  # While a forfeit still has somebody to be rated.
                store.change(code, partial(sitting.forget, player=player.pk))
        _delete_lone_matches(player)
        store.set_guest_name(player.pk, "")


def rename(*, player: User, name: str) -> None:
    """Gives a player a new name everywhere, at the tables where they are sitting too."""
    with transaction.atomic():
        if player.is_guest:
            hooks.guest_renamed.send(None, guest=player, name=name)
        with locked(player):
            person = store.person_of(player)._replace(name="" if player.is_guest else name)
            step = partial(sitting.rename, person=person, guest_name=name if player.is_guest else "")
            seating.change_matches_of(player.seats.filter(ended_at=None), step)
            if player.is_guest:
                store.set_guest_name(player.pk, name)
            else:
                player.username = name
                player.save(update_fields=["username"])


def tidy_up() -> None:
    """Clears what nobody will come back for, a little at a time, so that it never keeps a lock for long."""
    now = timezone.now()
    expired = Session.objects.filter(expire_date__lt=now).values_list("pk", flat=True)[: 10 * BATCH]
    Session.objects.filter(pk__in=list(expired)).delete()

    lately = Q(match__changed_at__gt=now - UNUSED_GUEST_KEPT)
    has_played = Exists(SeatRow.objects.filter(lately | store.has_moved(), player=OuterRef("pk")))
    guests = User.objects.filter(is_guest=True, date_joined__lt=now - UNUSED_GUEST_KEPT)
    for guest in guests.exclude(has_played).exclude(_with_data())[:BATCH]:
        delete_account(player=guest)


def _with_data() -> Q:
    return reduce(or_, answers(hooks.players_with_data), Q(pk__in=[]))


def _hand_over_seats(guest: User, account: User) -> None:
    rooms = Match.objects.filter(phase=Phase.WAITING).exclude(removed=[]).values_list("pk", "code", "removed")
    removed_from = [(pk, code) for pk, code, removed in rooms if guest.pk in removed]
    matches = sorted([*removed_from, *guest.seats.values_list("match", "match__code")])
    step = partial(sitting.hand_over, guest=guest.pk, to=store.person_of(account))
    store.change_each((code for _, code in matches), step)


def _delete_lone_matches(player: User) -> None:
    alone = Match.objects.filter(~_has_company(player), seats__player=player).exclude(phase=Phase.WAITING)
    while batch := list(alone.values_list("pk", flat=True)[:50]):
        store.delete(batch)


def _has_company(player: User) -> Q:
    return Q(Exists(SeatRow.objects.filter(match=OuterRef("pk"), player__isnull=False).exclude(player=player)))
