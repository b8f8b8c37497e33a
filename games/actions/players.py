"""What becomes of a player's seats when the player becomes somebody else, or nobody."""

from contextlib import suppress

from django.db import transaction
from django.db.models import Exists, OuterRef, Q

from accounts.models import User
from games.actions import seating
from games.actions.changing import changing
from games.models import Match, Phase, Review, Seat
from games.models.match import ENDED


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


def forget(*, player: User) -> None:
    """Other people's matches stay whole under a neutral name. Matches that were the player's alone go."""
    seating.lock(player)
    others = Seat.objects.filter(match=OuterRef("pk"), player__isnull=False).exclude(player=player)
    Review.objects.filter(seat__player=player).delete()
    own = Match.objects.filter(seats__player=player).order_by("pk")
    for code in (
        own.filter(Exists(others) | Q(phase=Phase.WAITING)).exclude(phase__in=ENDED).values_list("code", flat=True)
    ):
        with suppress(Match.DoesNotExist), changing(code) as table:
            if seat := table.seat_of(player.pk):
                seating.get_up(table, seat)
            if former := table.seat_left_by(player.pk):
                former.player, former.guest_name = None, ""
    while alone := list(own.exclude(Exists(others)).values_list("pk", flat=True)[:100]):
        Match.objects.filter(pk__in=alone).delete()
    player.seats.update(guest_name="")
