"""Tries the way by which visitors come, for the times when none is there to show that it is open."""

import logging
import ssl
from contextlib import closing
from enum import IntEnum
from functools import cache
from http import HTTPStatus
from http.client import HTTPConnection, HTTPException, HTTPSConnection
from urllib.parse import urlsplit

from django.conf import settings
from django.utils import timezone

from infra import outages
from infra.realtime.visitors import NEVER, visitors

PROBE_SECONDS = 3  # Between tries, and for an answer.

logger = logging.getLogger(__name__)


class Answer(IntEnum):
    NONE = 0
    UNTRUSTED = 1  # Something is there, with a private or an expired certificate.
    GOOD = 2


class WayIn:
    """Many a machine can never reach its own public address, so only a worse answer than usual closes the way."""

    def __init__(self) -> None:
        self.usual = self.latest = Answer.NONE
        self.tried_at = NEVER

    @property
    def is_open(self) -> bool:
        return self.latest >= self.usual

    def probe(self) -> None:
        if visitors.heard_at > self.tried_at:
            self.usual = self.latest  # Whatever the last try found did not keep that visitor out.
        was_open = self.is_open
        self.latest, self.tried_at = _ask(), timezone.now()
        self.usual = max(self.usual, self.latest)
        if was_open and not self.is_open and not outages.is_under_way():
            logger.warning("The site no longer answers at %s, so its clocks wait", settings.SEVENS_URL or "its address")


def _ask() -> Answer:
    if not settings.SEVENS_URL:
        return Answer.GOOD if settings.NETWORK_ADDRESS else Answer.NONE
    url = urlsplit(settings.SEVENS_URL)
    if url.scheme == "https":
        connection: HTTPConnection = HTTPSConnection(url.netloc, timeout=PROBE_SECONDS, context=_tls())
    else:
        connection = HTTPConnection(url.netloc, timeout=PROBE_SECONDS)
    try:
        with closing(connection):
            connection.request("HEAD", "/healthz")
            return Answer.GOOD if connection.getresponse().status == HTTPStatus.OK else Answer.NONE
    except ssl.SSLCertVerificationError:
        return Answer.UNTRUSTED
    except (OSError, HTTPException):
        return Answer.NONE


@cache
def _tls() -> ssl.SSLContext:
    return ssl.create_default_context()


way_in = WayIn()
