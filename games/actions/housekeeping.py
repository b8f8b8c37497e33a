"""Clears what nobody will come back for. Waiting rooms see to themselves."""

from datetime import timedelta

from django.contrib.sessions.models import Session
from django.db.models import Exists, OuterRef, Q
from django.utils import timezone

from accounts.models import User
from games.actions.players import delete_account
from games.models import MadeBy, Move, Seat

UNUSED_GUEST_KEPT = timedelta(days=7)
BATCH = 100


def tidy_up() -> None:
    """A little at a time, so that it never keeps a lock for long."""
    now = timezone.now()
    expired = Session.objects.filter(expire_date__lt=now).values_list("pk", flat=True)[: 10 * BATCH]
    Session.objects.filter(pk__in=list(expired)).delete()

    own_moves = Move.objects.filter(round__match=OuterRef("match"), seat=OuterRef("position"), made_by=MadeBy.PLAYER)
    lately = Q(match__changed_at__gt=now - UNUSED_GUEST_KEPT)
    has_played = Exists(Seat.objects.filter(lately | Exists(own_moves), player=OuterRef("pk")))
    guests = User.objects.filter(is_guest=True, date_joined__lt=now - UNUSED_GUEST_KEPT)
    for guest in guests.exclude(has_played)[:BATCH]:
        delete_account(player=guest)
