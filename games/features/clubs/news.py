"""Tells open pages that a club or a night has changed."""

from django.utils import timezone

from games import live
from games.features.clubs.models import Club, Night
from games.features.clubs.queries import HERE_FOR, members_of


def tell_pages(*subjects: Club | Night) -> None:
    for subject in subjects:
        live.publish(f"clubs.{subject.code}")


def tell_members(club: Club) -> None:
    """Tells the club's page, and the members who have the site open, whose calls may have changed."""
    here = members_of(club).filter(seen_at__gt=timezone.now() - 2 * HERE_FOR)
    live.refresh_calls(*here.values_list("player", flat=True))
    tell_pages(club)
