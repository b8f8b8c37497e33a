from collections.abc import Iterator
from contextlib import contextmanager

from django.db import transaction

from accounts.models import User


@contextmanager
def locked(*players: User) -> Iterator[None]:
    """Opens a transaction that holds these players' locks, so that a burst of one player's requests take turns."""
    with transaction.atomic():
        for player in players:
            User.objects.select_for_update(no_key=True).filter(pk=player.pk).first()
        yield
