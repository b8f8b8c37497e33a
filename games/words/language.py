from collections.abc import Sequence
from gettext import NullTranslations
from typing import Protocol


class Language(Protocol):
    """`ENGLISH`, or the module `django.utils.translation`, which speaks the reader's language."""

    def gettext(self, message: str, /) -> str: ...

    def pgettext(self, context: str, message: str, /) -> str: ...

    def ngettext(self, singular: str, plural: str, number: int, /) -> str: ...


ENGLISH: Language = NullTranslations()


def gettext_noop(message: str) -> str:
    """Marks a message for the translators, where it is translated only later."""
    return message


def listed(items: Sequence[str], language: Language) -> str:
    """Joins the items as a sentence would: "Ivy, Moss and Fern"."""
    if len(items) < 2:
        return "".join(items)
    # Translators: What stands between the items of a list, apart from the last two.
    first = language.gettext(", ").join(items[:-1])
    return language.gettext("%(first)s and %(last)s") % {"first": first, "last": items[-1]}


def spelled(count: int, language: Language) -> str:
    """Writes a number from one to twelve as a word, and any other in digits."""
    _ = language.gettext
    if not 1 <= count <= 12:
        return str(count)
    words = (_("one"), _("two"), _("three"), _("four"), _("five"), _("six"))
    return (*words, _("seven"), _("eight"), _("nine"), _("ten"), _("eleven"), _("twelve"))[count - 1]


def ordinal(place: int, language: Language) -> str:
    _ = language.gettext
    # Translators: A place in a result. Keep it short.
    at_a_table = (_("1st"), _("2nd"), _("3rd"), _("4th"), _("5th"), _("6th"))
    if place <= len(at_a_table):
        return at_a_table[place - 1]
    # Translators: Places from the 7th on. English has four endings, where most languages have one.
    forms = {1: _("%(number)sst"), 2: _("%(number)snd"), 3: _("%(number)srd"), 4: _("%(number)sth")}
    ending = place % 10 if place % 10 in forms and place // 10 % 10 != 1 else 4
    return forms[ending] % {"number": place}
