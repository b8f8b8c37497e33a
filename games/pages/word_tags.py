"""Names, labels and lists in the reader's language, and the marked-up values that go into sentences."""

from collections.abc import Iterable
from datetime import datetime

from django import template
from django.utils import translation
from django.utils.html import format_html
from django.utils.safestring import SafeString

from games.pages import labels
from games.words import language
from games.words.names import Called, name_of

register = template.Library()
register.filter("kind_label", lambda kind: labels.KINDS[kind])
register.filter("match_label", lambda kind: labels.MATCHES[kind])
register.filter("level_label", lambda level: labels.BOTS[level])
register.filter("note_label", lambda note: labels.NOTES[note])


@register.filter
def named(called: Called) -> str:
    return name_of(called, translation)


@register.filter
def listed(names: Iterable[str]) -> SafeString:
    return SafeString(language.listed([format_html("<bdi>{}</bdi>", name) for name in names], translation))


@register.filter
def signed(change: int) -> SafeString:
    return format_html('<b class="{}">{}</b>', "down" if change < 0 else "up", f"{change:+d}")


@register.filter
def day(when: datetime) -> SafeString:
    """local-time.js rewrites it in the reader's own zone."""
    return format_html('<time datetime="{}" data-local="day">{}</time>', when.isoformat(), when.date())


@register.filter
def moment(when: datetime) -> SafeString:
    """As `day`, with the time."""
    text = translation.gettext("%(time)s UTC") % {"time": f"{when:%Y-%m-%d %H:%M}"}
    return format_html('<time datetime="{}" data-local="time">{}</time>', when.isoformat(), text)
