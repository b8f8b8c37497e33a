"""Where a push may go. A browser chooses its own endpoint, and must not be able to aim the site at anything else."""

import re

from django.conf import settings

# Google's, Mozilla's, Apple's and Microsoft's.
MAKERS = re.compile(
    r"https://(fcm\.googleapis\.com|([a-z0-9-]+\.)+(push\.services\.mozilla\.com|push\.apple\.com|notify\.windows\.com))"
    r"(:443)?/"
)
PLAIN_ADDRESS = re.compile(r"[!-\[\]-~]{1,2000}")  # With no space or backslash, on which parsers disagree.


def is_push_service(endpoint: str) -> bool:
    allowed = tuple(f"{origin}/" for origin in settings.SEVENS_PUSH_ORIGINS)
    return bool(PLAIN_ADDRESS.fullmatch(endpoint) and (MAKERS.match(endpoint) or endpoint.startswith(allowed)))
