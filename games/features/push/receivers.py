from typing import Any
from urllib.parse import urlsplit

from django.dispatch import receiver

from accounts import hooks as account_hooks
from accounts.models import User
from games import hooks, presence
from games.features.push.actions import push_soon
from games.features.push.models import NoticedCall, Subscription


@receiver(hooks.calls_changed)
def push_to_subscribers(player_ids: list[int], **kwargs: Any) -> None:
    for player_id in set(Subscription.objects.filter(player__in=player_ids).values_list("player", flat=True)):
        push_soon(player_id)


@receiver(hooks.page_closed)
def push_what_came_as_they_left(player_id: int, **kwargs: Any) -> None:
    if Subscription.objects.filter(player=player_id).exists():
        push_soon(player_id, delay=presence.CLOSED + 1)


@receiver(account_hooks.downloading)
def add_the_browsers(player: User, **kwargs: Any) -> dict[str, object]:
    """Leaves out each endpoint and its keys, which are secrets between the site and the browser."""
    rows = Subscription.objects.filter(player=player).order_by("pk")
    browsers = [{"service": urlsplit(it.endpoint).netloc, "language": it.language, "since": it.made_at} for it in rows]
    calls = NoticedCall.objects.filter(player=player).order_by("pk").values("key", "noticed_at")
    return {"notifications": {"browsers": browsers, "calls": list(calls)}}
