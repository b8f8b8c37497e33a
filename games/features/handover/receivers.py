from typing import Any

from django.dispatch import receiver

from accounts import hooks
from accounts.models import User
from games.features.handover.models import Handover


@receiver(hooks.downloading)
def add_the_link(player: User, **kwargs: Any) -> dict[str, object]:
    return {"link_to_carry_on_made_at": Handover.objects.filter(guest=player).values_list("made_at", flat=True).first()}
