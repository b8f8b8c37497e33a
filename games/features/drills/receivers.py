from typing import Any

from django.db.models import Exists, OuterRef, Q
from django.dispatch import receiver

from accounts import hooks as account_hooks
from accounts.models import User
from games.features.drills.actions import adopt_drills
from games.features.drills.models import Drill
from games.features.drills.queries import exported_drills


@receiver(account_hooks.guest_merged)
def keep_the_guests_drills(guest: User, account: User, **kwargs: Any) -> None:
    adopt_drills(guest=guest, account=account)


@receiver(account_hooks.players_with_data)
def players_with_drills(**kwargs: Any) -> Q:
    return Q(Exists(Drill.objects.filter(player=OuterRef("pk"))))


@receiver(account_hooks.downloading)
def add_the_drills(player: User, **kwargs: Any) -> dict[str, object]:
    return {"drills": exported_drills(player)}
