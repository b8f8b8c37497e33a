from typing import Any

from django.dispatch import receiver

from accounts import hooks as account_hooks
from accounts.models import User
from games.features.reviews.models import Report, Review


@receiver(account_hooks.deleting)
def delete_the_grades(player: User, **kwargs: Any) -> None:
    Review.objects.filter(seat__player=player).delete()
    Report.objects.filter(seat__player=player).delete()
