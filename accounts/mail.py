"""Whether mail went, and what to tell a player if it did not."""

import logging
import re
from collections.abc import Iterator
from contextlib import contextmanager

from django.conf import settings
from django.dispatch import Signal
from django.utils.translation import gettext_lazy as _

NO_SERVER = _(
    "This site has no mail server, so it sends no email. "
    "Whoever runs it can find the link in what the site prints, or set a new password for you."
)
FAILED = _(
    "The email could not be sent. Check the address and try again later, or ask whoever runs this site, "
    "who can also set a new password for you."
)

tried = Signal()  # With the `fault`, which is blank if the mail server took it.
logger = logging.getLogger(__name__)


class NotSent(Exception):
    """A mail did not go. The exception's text tells the player why."""


def has_server() -> bool:
    return ".console." not in settings.EMAIL_BACKEND


@contextmanager
def sending() -> Iterator[None]:
    try:
        yield
    except (OSError, ValueError) as error:
        # A server's refusal may quote the address, which must not outlive its account.
        fault = re.sub(r"[^\s<'\"]+@[^\s>'\"]+", "(an address)", str(error) or type(error).__name__)
        logger.error("Mail could not be sent: %s", fault)
        tried.send(None, fault=fault)
        raise NotSent(FAILED) from error
    if has_server():
        tried.send(None, fault="")
