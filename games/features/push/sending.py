"""Hands one message to a push service."""

import json
import logging
from email.utils import parseaddr
from http import HTTPStatus
from urllib.parse import urlsplit

import requests
from django.conf import settings

from games.features.push.keys import private_key
from games.features.push.models import Subscription
from games.features.push.services import is_push_service

TIMEOUT_SECONDS = 5
KEPT_SECONDS = 12 * 60 * 60  # By the service, for a phone that is switched off.

logger = logging.getLogger(__name__)


def send(subscription: Subscription, message: dict[str, str]) -> bool:
    """Returns False if the service was busy or out of reach, so that another try cannot make a second push.

    It drops a subscription that the service says is gone.
    """
    # Not before now: pywebpush brings aiohttp, which a site that pushes nothing has no need to load.
    from py_vapid import Vapid
    from pywebpush import WebPushException, webpush

    if not is_push_service(subscription.endpoint):
        return True
    try:
        with requests.Session() as session:
            session.max_redirects = 0
            webpush(
                {"endpoint": subscription.endpoint, "keys": {"p256dh": subscription.p256dh, "auth": subscription.auth}},
                json.dumps(message),
                vapid_private_key=Vapid(private_key(), conf={"no-strict": True}),  # Or it refuses a host with no dot.
                vapid_claims={"sub": f"mailto:{parseaddr(settings.DEFAULT_FROM_EMAIL)[1]}"},
                timeout=TIMEOUT_SECONDS,
                ttl=KEPT_SECONDS,
                headers={"Urgency": "high"},
                requests_session=session,
            )
    except (WebPushException, requests.RequestException) as error:
        status = None if error.response is None else error.response.status_code
        if status in (HTTPStatus.NOT_FOUND, HTTPStatus.GONE):
            Subscription.objects.filter(pk=subscription.pk).delete()
        else:  # The error's own text is left out, because it holds the endpoint.
            logger.warning(
                "%s took no push: %s", urlsplit(subscription.endpoint).netloc, status or type(error).__name__
            )
        is_busy = status in (HTTPStatus.TOO_MANY_REQUESTS, HTTPStatus.SERVICE_UNAVAILABLE)
        return not (is_busy or isinstance(error, requests.ConnectTimeout))
    return True
