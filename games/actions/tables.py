"""Opening tables, and coming and going."""

from django.db import transaction

from accounts.models import User
from games import rules
from games.actions import progress
from games.actions.changing import changing
from games.actions.turns import own_seat
from games.models import Kind, Level, Match, Phase, Seat


@transaction.atomic
def start_practice(*, player: User, level: Level) -> Match:
    match = Match(kind=Kind.PRACTICE, level=level)
    match.fingerprint = rules.fingerprint_of(match.secret)
    match.save()
    Seat.objects.bulk_create(Seat(match=match, position=position) for position in rules.SEATS)
    with changing(match.code) as table:
        table.seats[0].player = player
        progress.start(table)
    return table.match


def leave(*, code: str, player: User | None) -> None:
    with changing(code) as table:
        own_seat(table, player)
        if not table.match.has_ended:
            progress.end(table, Phase.ABANDONED)


@transaction.atomic
def adopt_guest(*, guest: User, account: User) -> None:
    """Gives an account the seats of the guest who has just signed up or in."""
    for code in guest.seats.order_by("match_id").values_list("match__code", flat=True):
        with changing(code) as table:
            own_seat(table, guest).player = account
    guest.delete()
