from typing import Any

from django.dispatch import receiver

from accounts import hooks as account_hooks
from accounts.models import User
from games.features.lesson.models import DeclinedLesson


@receiver(account_hooks.guest_merged)
def keep_the_guests_answer(guest: User, account: User, **kwargs: Any) -> None:
    if DeclinedLesson.objects.filter(player=guest).exists():
        DeclinedLesson.objects.get_or_create(player=account)


@receiver(account_hooks.downloading)
def add_the_answer(player: User, account: dict[str, object], **kwargs: Any) -> None:
    account["declined_lesson"] = DeclinedLesson.objects.filter(player=player).exists()
