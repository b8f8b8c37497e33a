from collections.abc import Sequence
from gettext import NullTranslations
from typing import Protocol


class Language(Protocol):
    """`ENGLISH`, or the module `django.utils.translation`, which speaks the reader's language."""

    def gettext(self, message: str, /) -> str: ...

    def ngettext(self, singular: str, plural: str, number: int, /) -> str: ...


ENGLISH: Language = NullTranslations()


def listed(items: Sequence[str], language: Language) -> str:
    """As in "Ivy, Moss and Fern"."""
    if len(items) < 2:
        return "".join(items)
    # Translators: What stands between the items of a list, apart from the last two.
    first = language.gettext(", ").join(items[:-1])
    return language.gettext("%(first)s and %(last)s") % {"first": first, "last": items[-1]}


def spelled(count: int, language: Language) -> str:
    """A small number, as a sentence would have it."""
    _ = language.gettext
    if not 1 <= count <= 12:
        return str(count)
    words = (_("one"), _("two"), _("three"), _("four"), _("five"), _("six"))
    return (*words, _("seven"), _("eight"), _("nine"), _("ten"), _("eleven"), _("twelve"))[count - 1]
