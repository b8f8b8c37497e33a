from contextlib import suppress

from django import template
from django.db import DatabaseError

from games.features.operating.models import Notice

register = template.Library()


@register.simple_tag
def current_notice() -> Notice | None:
    with suppress(DatabaseError):  # A page that needs nothing else should still be shown.
        return Notice.current()
    return None
