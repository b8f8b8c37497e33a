"""What is known of a guest when an account signs in on their browser."""

from accounts.models import User
from games.features.lobby.queries import last_guest_name
from games.models import Entry, Result, SeatRow


def has_something_to_keep(guest: User) -> bool:

    return guest.seats.exists() or guest.memberships.exists() or guest.drills.exists() or guest.blocks.exists()


def known_as(guest: User) -> str:
    """Gives the name that the guest last typed at a table or else in a club, which is blank if there is none."""
    in_clubs = guest.memberships.exclude(guest_name="").order_by("-pk").values_list("guest_name", flat=True)
    return last_guest_name(guest) or in_clubs.first() or ""


def have_met(guest: User, account: User) -> bool:
    """Says whether both have been at one table or one club night, which shows that they are two people."""
    nights = Entry.objects.filter(member__player=guest).values("night")
    club_tables = Result.objects.filter(member__player=guest).values("table")
    return (
        SeatRow.objects.filter(player=account, match__in=guest.seats.values("match")).exists()
        or Entry.objects.filter(member__player=account, night__in=nights).exists()
        or Result.objects.filter(member__player=account, table__in=club_tables).exists()
    )
