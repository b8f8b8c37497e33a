from celery import shared_task

from games import presence
from games.features.push import actions
from games.features.push.models import Subscription


@shared_task
def push_calls(player_id: int, only_if_gone: bool) -> None:
    is_still_here = only_if_gone and presence.online_among([player_id])
    if not is_still_here and Subscription.objects.filter(player=player_id).exists():
        actions.push_calls(player_id=player_id)


@shared_task
def push_again(subscription_id: int, keys: list[str]) -> None:
    for subscription in Subscription.objects.filter(pk=subscription_id):
        actions.push_to(subscription, keys)
