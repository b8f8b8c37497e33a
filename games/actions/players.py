"""What becomes of a player's seats when the player becomes somebody else, or nobody."""

from contextlib import suppress

from django.db import transaction

from accounts.models import User
from games.actions import tables
from games.actions.changing import changing
from games.models import Match
from games.queries.matches import unfinished_seats


@transaction.atomic
def adopt_guest(*, guest: User, account: User) -> None:
    """Gives an account the seats of the guest who has just signed up or in."""
    for code in guest.seats.order_by("match_id").values_list("match__code", flat=True):
        with suppress(Match.DoesNotExist), changing(code) as table:
            seats = {seat.player_id: seat for seat in table.seats}
            if guest.pk in seats and account.pk not in seats:
                seats[guest.pk].player, seats[guest.pk].guest_name = account, ""
    # Where both were seated, nobody may hold two hands: the guest's seat is given up as the guest goes.
    guest.delete()


def leave_everywhere(*, player: User) -> None:
    for code in unfinished_seats(player).order_by("match_id").values_list("match__code", flat=True):
        with suppress(Match.DoesNotExist):
            tables.leave(code=code, player=player)
    player.seats.update(guest_name="")
