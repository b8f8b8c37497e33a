"""What becomes of a player's seats when the player becomes somebody else, or nobody."""

from contextlib import suppress
from datetime import timedelta

from django.db import transaction
from django.db.models import Exists, OuterRef, Q
from django.utils import timezone

from accounts.models import User
from games.actions import seating
from games.actions.changing import changing
from games.models import Match, Phase, Review, Seat


@transaction.atomic
def adopt_guest(*, guest: User, account: User) -> None:
    """Gives an account the seats of the guest who has just signed up or in, and any options they chose."""
    seating.lock(guest)
    User.objects.filter(pk=account.pk).update(**guest.chosen_options)
    rooms = Match.objects.filter(phase=Phase.WAITING).exclude(removed=[]).values_list("code", "removed")
    for code in [code for code, removed in rooms if guest.pk in removed]:
        with suppress(Match.DoesNotExist), changing(code) as table:
            table.match.removed = [*table.match.removed, account.pk]
    for code in guest.seats.order_by("match_id").values_list("match__code", flat=True):
        with suppress(Match.DoesNotExist), changing(code) as table:
            seats = {seat.player_id: seat for seat in table.seats}
            if guest.pk in seats and account.pk not in seats:
                seats[guest.pk].player, seats[guest.pk].guest_name = account, ""
    # Where both were seated, nobody may hold two hands: the guest's seat is given up as the guest goes.
    guest.delete()


def delete_account(*, player: User) -> None:
    # First and outside the deletion's transaction, which on SQLite would hold up every table meanwhile.
    _delete_lone_matches(player)
    player.delete()


def forget(*, player: User) -> None:
    """Other people's matches stay whole under a neutral name. Matches that were the player's alone go."""
    seating.lock(player)
    Review.objects.filter(seat__player=player).delete()
    in_sight = Q(ended_at__isnull=True) | Q(ended_at__gt=timezone.now() - timedelta(days=1))
    watched = Match.objects.filter(in_sight, _has_company(player) | Q(phase=Phase.WAITING), seats__player=player)
    for code in watched.order_by("pk").values_list("code", flat=True):
        with suppress(Match.DoesNotExist), changing(code) as table:
            for seat in [seat for seat in table.seats if seat.player_id == player.pk]:
                if not seat.left:
                    seating.get_up(table, seat)
                seat.player, seat.guest_name = None, ""
    _delete_lone_matches(player)
    player.seats.update(guest_name="")


def _delete_lone_matches(player: User) -> None:
    alone = Match.objects.filter(~_has_company(player), seats__player=player).exclude(phase=Phase.WAITING)
    while batch := list(alone.values_list("pk", flat=True)[:50]):
        with transaction.atomic():
            # Deleting starts from the moves, but a bot that is moving has started from the match.
            locked = list(
                Match.objects.select_for_update().filter(pk__in=batch).order_by("pk").values_list("pk", flat=True)
            )
            Match.objects.filter(pk__in=locked).delete()


def _has_company(player: User) -> Q:
    return Q(Exists(Seat.objects.filter(match=OuterRef("pk"), player__isnull=False).exclude(player=player)))
