from typing import Any

from django.dispatch import receiver

from accounts import hooks
from accounts.models import User
from games.features.reviews.models import Report, Review


@receiver(hooks.deleting)
def delete_the_grades(player: User, **kwargs: Any) -> None:
    Review.objects.filter(seat__player=player).delete()
    Report.objects.filter(seat__player=player).delete()
