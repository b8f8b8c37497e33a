"""Tells open pages, after the commit, that something has changed. They then ask what."""

from django.db import transaction

from accounts.sign_ins import player_group
from games.models import Club, Night
from infra.realtime.broadcast import broadcast

CHANGED = "club_changed"


def page_group(code: str) -> str:
    """Of a club's page or a night's."""
    return f"clubs.page.{code}"


def members_group(club_id: int) -> str:
    return f"clubs.members.{club_id}"


def tell_pages(*subjects: Club | Night) -> None:
    for subject in subjects:
        _tell(page_group(subject.code))


def tell_members(club: Club) -> None:
    _tell(members_group(club.pk))
    tell_pages(club)


def tell_player(player: int | None) -> None:
    if player:
        _tell(player_group(player))


def _tell(group: str) -> None:
    transaction.on_commit(lambda: broadcast(group, {"type": CHANGED}), robust=True)
