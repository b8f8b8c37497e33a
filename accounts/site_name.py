"""What the site calls itself. The game is Sevens whatever that is."""

from django import template
from django.conf import settings
from django.utils.translation import gettext

register = template.Library()


@register.simple_tag
def site_name() -> str:
    return settings.SEVENS_NAME or gettext("Sevens")


@register.simple_tag
def site_headline() -> str:
    """Heads a link's preview. Many chats show nothing else, so it has both the site's name and the game's."""
    return " · ".join(filter(None, [settings.SEVENS_NAME, gettext("Sevens, the card game for three to eight")]))
