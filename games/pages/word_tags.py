"""Names, labels and lists in the reader's language, and the marked-up values that go into sentences."""

from collections.abc import Iterable
from datetime import datetime
from decimal import Decimal

from django import template
from django.utils import translation
from django.utils.formats import date_format, number_format
from django.utils.html import format_html
from django.utils.safestring import SafeString

from games.match.formats import kind_labels
from games.match.public import Summary
from games.pages import labels
from games.rules import GIVE, PASS, Card, Deck, FaceDown, Move
from games.words import language
from games.words.cards import card_label
from games.words.names import Called, name_of, width_of
from infra.days import in_utc

register = template.Library()
register.filter("kind_label", lambda kind: translation.gettext(kind_labels()[kind]))
register.filter("level_label", lambda level: labels.BOTS[level])
register.filter("habit_label", lambda habit: labels.HABITS[habit])
register.filter("habit_advice", lambda habit: labels.ADVICE[habit])
register.filter("note_label", lambda note: labels.NOTES[note])
register.filter("width", width_of)


@register.filter
def named(called: Called) -> str:
    return name_of(called, translation)


@register.filter
def move_label(move: Move, deck: Deck = Deck.FRENCH) -> str:
    _ = translation.gettext
    if isinstance(move, Card):
        return card_label(move, deck, translation)
    if isinstance(move, FaceDown):
        parting = _("Giving %(card)s") if move.way is GIVE else _("Discarding %(card)s")
        return parting % {"card": card_label(move.card, deck, translation)}
    return translation.pgettext("what a player did", "Pass") if move is PASS else _("Knocked out")


@register.filter
def rival_label(move: Move, deck: Deck) -> str:
    """Names the second of two moves that are compared, when the first has said whether they give or discard."""
    return move_label(move.card if isinstance(move, FaceDown) else move, deck)


@register.filter
def listed(names: Iterable[str]) -> SafeString:
    return SafeString(language.listed([format_html("<bdi>{}</bdi>", name) for name in names], translation))


@register.filter
def bots_label(table: Summary) -> str:
    """Says whom a player is alone with: bots of a level, or each by name if any is one of the cast."""
    if table.has_cast:
        return listed(named(seat.called) for seat in table.seats if seat.is_bot)
    return str(labels.BOTS[table.level])


@register.filter
def ordinal(place: int | None) -> str:
    return language.ordinal(place, translation) if place else ""


@register.filter
def percent(share: int) -> str:
    return translation.gettext("%(share)s%%") % {"share": share}


@register.filter
def signed(change: int) -> SafeString:
    return format_html('<b class="{}">{}</b>', "down" if change < 0 else "up", f"{change:+d}")


@register.filter
def with_sign(points: Decimal) -> str:
    digits = number_format(abs(points))
    if points < 0:
        return f"\N{MINUS SIGN}{digits}"
    return f"+{digits}" if points else digits


@register.filter
def plural_count(points: Decimal) -> int:
    """Gives a whole number by which to choose the plural form, so that 1.5 is not taken for 1."""
    return int(points) if points == int(points) else 2


@register.filter
def day(when: datetime) -> SafeString:
    """Marks up a date, which local-time.js rewrites in the reader's own zone."""
    return format_html('<time datetime="{}" data-local="day">{}</time>', when.isoformat(), date_format(when))


@register.filter
def moment(when: datetime) -> SafeString:
    """Marks up a date and time, which local-time.js rewrites in the reader's own zone."""
    return format_html('<time datetime="{}" data-local="time">{}</time>', when.isoformat(), in_utc(when))
