"""Whether mail went, and what to tell a player if it did not."""

from django.conf import settings
from django.utils.translation import gettext_lazy as _

NO_SERVER = _(
    "This site has no mail server, so it sends no email. "
    "Whoever runs it can find the link in what the site prints, or set a new password for you."
)
FAILED = _(
    "The email could not be sent. Check the address and try again later, or ask whoever runs this site, "
    "who can also set a new password for you."
)


class NotSent(Exception):
    """Its text is for the player."""


def has_server() -> bool:
    return ".console." not in settings.EMAIL_BACKEND
