"""Subscribing, and deciding which calls to push."""

from datetime import timedelta

from django.conf import settings
from django.utils import timezone, translation

from accounts.locks import locked
from accounts.models import User
from accounts.sign_ins import SignIn
from accounts.site_name import site_name
from games import presence
from games.calls import Call, waiting_for
from games.features.push import sending
from games.features.push.models import NoticedCall, Subscription
from infra.days import A_DAY
from infra.tasks import send_task

TASKS = "games.features.push.tasks"
EXPIRES, RETRY_SECONDS = 60 * 60, 60
MAX_BROWSERS = 10
# A call that came while a page was open is still pushed if that page proves to have gone within this time.
TAKEN_AS_SEEN_AFTER = timedelta(seconds=90)


def subscribe(*, player: User, session_key: str, language: str, endpoint: str, p256dh: str, auth: str) -> None:
    """Stores a browser's subscription in place of any that it had, and of the player's oldest beyond the limit."""
    with locked(player):
        own = Subscription.objects.filter(player=player)
        own.filter(session=session_key).exclude(endpoint=endpoint).delete()
        fields = {"player": player, "session_id": session_key, "language": language, "p256dh": p256dh, "auth": auth}
        Subscription.objects.update_or_create(endpoint=endpoint, defaults=fields | {"made_at": timezone.now()})
        own.filter(pk__in=list(own.order_by("-made_at").values_list("pk", flat=True)[MAX_BROWSERS:])).delete()
        keys = _notice(player.pk)
        NoticedCall.objects.filter(player=player, key__in=keys).update(is_settled=True)  # Their page shows these.


def unsubscribe(*, player: User, session_key: str) -> None:
    Subscription.objects.filter(player=player, session=session_key).delete()


def push_soon(player_id: int, *, delay: float = 0) -> None:
    """Has a worker look at the player's calls. After a delay, it does so only if they have gone."""
    send_task(f"{TASKS}.push_calls", player_id, bool(delay), queue="outgoing", expires=EXPIRES, delay=delay)


def push_calls(*, player_id: int) -> None:
    """Pushes each new call to each of the player's browsers, unless they have a page open."""
    keys, since = _notice(player_id), timezone.now() - TAKEN_AS_SEEN_AFTER
    new = NoticedCall.objects.filter(player=player_id, key__in=keys, is_settled=False, noticed_at__gt=since)
    if presence.online_among([player_id]):
        if new.exists():
            push_soon(player_id, delay=presence.OPEN + 1)  # A phone may have stopped the page without closing it.
        return
    ours = [key for key in keys if new.filter(key=key).update(is_settled=True)]
    for subscription in Subscription.objects.filter(player=player_id) if ours else ():
        if turned_away := push_to(subscription, ours):
            send_task(f"{TASKS}.push_again", subscription.pk, turned_away, queue="outgoing", delay=RETRY_SECONDS)


def push_to(subscription: Subscription, keys: list[str]) -> list[str]:
    """Pushes those of these calls that are still true, and returns the keys of any that the service turned away."""
    # A session that has run out, or is older than the password, is there until somebody looks.
    if not SignIn.behind({settings.SESSION_COOKIE_NAME: subscription.session_id}):
        return []
    language = subscription.player.language or subscription.language
    with translation.override(language):
        calls = [call for call in _worth_a_push(subscription.player_id) if call.key in keys]
        messages = {call.key: {"title": site_name(), "body": call.text, "url": call.url} for call in calls}
    return [key for key, message in messages.items() if not sending.send(subscription, message | {"lang": language})]


def _notice(player_id: int) -> set[str]:
    """Stores when each call that is worth a push was first true, and returns their keys."""
    keys = {call.key for call in _worth_a_push(player_id)}
    NoticedCall.objects.bulk_create((NoticedCall(player_id=player_id, key=key) for key in keys), ignore_conflicts=True)
    NoticedCall.objects.filter(player=player_id, noticed_at__lt=timezone.now() - A_DAY).exclude(key__in=keys).delete()
    return keys


def _worth_a_push(player_id: int) -> list[Call]:
    return [call for call in waiting_for(player_id) if call.is_sent_on]
