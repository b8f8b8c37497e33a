from typing import Any

from django.db import transaction
from django.db.models import Exists, OuterRef, Q
from django.db.models.signals import post_save
from django.dispatch import receiver

from accounts import hooks as account_hooks
from accounts.models import User
from games.features.drills.actions import adopt_drills, ask_for_drills
from games.features.drills.models import Drill
from games.features.drills.queries import exported_drills
from games.features.reviews.models import Report


@receiver(post_save, sender=Report)
def look_for_drills(instance: Report, **kwargs: Any) -> None:
    """Asks for a match's drills only once its report is whole, so that they never keep it waiting."""
    transaction.on_commit(lambda: ask_for_drills(seat_id=instance.pk))


@receiver(account_hooks.guest_merged)
def keep_the_guests_drills(guest: User, account: User, **kwargs: Any) -> None:
    adopt_drills(guest=guest, account=account)


@receiver(account_hooks.players_with_data)
def players_with_drills(**kwargs: Any) -> Q:
    return Q(Exists(Drill.objects.filter(player=OuterRef("pk"))))


@receiver(account_hooks.downloading)
def add_the_drills(player: User, **kwargs: Any) -> dict[str, object]:
    return {"drills": exported_drills(player)}
