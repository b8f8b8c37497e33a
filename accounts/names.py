"""What makes two names the same, and what makes one pass for another."""

import re
import unicodedata
from functools import cache

from django.conf import settings
from django.core.exceptions import ValidationError
from django.utils import translation
from django.utils.translation import gettext as _

MAX_LENGTH = 30
# What stands between the parts of a name: in ASCII, then other scripts' middle dots, hyphens and apostrophes.
SEPARATORS = (
    " _-.',=" + "\u00b7\u0f0b\u1361\u2022\u2027\u30fb" + "\u058a\u05be\u2010\u2013\u30a0" + "\u05f3\u05f4\u2018"
)
# Persian and the Indic scripts spell with these, but they draw nothing of their own.
JOINERS = "\u200c\u200d"
# Letters and marks by category, and blank on the page: grapheme joiner, Hangul fillers, variation selectors.
BLANKS = re.compile("[\u034f\u115f\u1160\u17b4\u17b5\u180b-\u180f\ufe00-\ufe0f\U000e0100-\U000e01ef]")
# What the site itself calls people and bots.
LABELS = ("You", "Guest", "Empty seat", "Deleted player", "Bot", "Easy bot", "Medium bot", "Hard bot")


def tidy(name: str) -> str:
    """Gives a name as it is shown: accents composed, stray spaces and invisible characters gone."""
    name = BLANKS.sub("", unicodedata.normalize("NFKC", name)).replace("\u2019", "'")
    name = "".join(char for char in name if char in JOINERS or unicodedata.category(char) != "Cf")
    return unicodedata.normalize("NFKC", " ".join(name.split()).strip(JOINERS + " "))


def key_of(name: str) -> str:
    """Gives a key that is the same for every way of typing one name."""
    folded = _without(JOINERS, tidy(name)).casefold()
    # Turkish has a dotted capital I and a dotless small one, which `casefold` does not pair.
    return unicodedata.normalize("NFKC", folded.replace("i\u0307", "i").replace("\u0131", "i"))


def look_of(name: str) -> str:
    """Gives a key that is the same for names that `could_pass_for` each other, and a few more, like Ella and Elia."""
    return _shapes(" ".join(_words(name)))


def validate(name: str) -> None:
    """Refuses a tidy name that nobody may have."""
    if len(name) > MAX_LENGTH:
        raise ValidationError(_("A name may have at most %(most)s characters.") % {"most": MAX_LENGTH})
    for char in name:
        if unicodedata.category(char)[0] not in "LMN" and char not in SEPARATORS + JOINERS:
            raise ValidationError(
                _("A name may have letters, digits, spaces, hyphens, dots and apostrophes, but not %(sign)s.")
                % {"sign": repr(char)}
            )
    if not name[:1].isalnum():
        raise ValidationError(_("A name must start with a letter or a digit."))
    if re.search("(Mn|Me){5}", "".join(map(unicodedata.category, name))):
        raise ValidationError(_("A letter may carry at most four accents."))
    for taken in in_every_language(settings.BOT_NAMES):
        if could_pass_for(name, taken):
            raise ValidationError(_("That name could pass for “%(name)s”, one of the bots.") % {"name": taken})
    for taken in in_every_language(LABELS):
        if could_pass_for(name, taken):
            raise ValidationError(
                _("That name could pass for “%(name)s”, a label that the site uses.") % {"name": taken}
            )


@cache
def in_every_language(messages: tuple[str, ...]) -> list[str]:
    """Translates the messages into each of the site's languages, since each reader sees their own."""
    found: list[str] = []
    for language, _name in settings.LANGUAGES:
        with translation.override(language):
            found += map(_, messages)
    return found


def could_pass_for(name: str, other: str) -> bool:
    if key_of(name) == key_of(other):
        return True
    if look_of(name) != look_of(other):
        return False
    return all(set(one) & set(another) for one, another in zip(_strokes(name), _strokes(other), strict=False))


def _words(name: str) -> list[str]:
    return re.split(f"[{re.escape(SEPARATORS)}]+", _without(JOINERS, tidy(name)).strip(SEPARATORS))


def _shapes(text: str) -> str:
    # Shapes are compared in both cases. I looks like l, so i has to count as l too.
    return _skeleton(_skeleton(text).casefold()).casefold().replace("i", "l")


def _strokes(name: str) -> list[str]:
    """Lists what each i, l or the like could be read as: either letter, or a bare stroke."""
    letters = unicodedata.normalize("NFD", "".join(_words(name)))
    others = _without("Il", letters)
    in_capitals = others.isupper() and sum(map(str.isupper, others)) > 1
    # In ELIA the I is plainly an i, and in MlKE the l is posing as one.
    readings = {"i": "i", "L": "l"} | ({"I": "i"} if in_capitals else {"I": "i|", "l": "l|"})
    return [readings.get(char, "il|") for char in letters for shape in _shapes(char) if shape == "l"]


def _without(chars: str, text: str) -> str:
    return text.translate(dict.fromkeys(map(ord, chars)))


def _skeleton(text: str) -> str:
    return unicodedata.normalize("NFD", unicodedata.normalize("NFD", text).translate(_prototypes()))


@cache
def _prototypes() -> dict[int, str]:
    """Maps each character in Unicode's table of confusables to the one that stands for its family."""
    from confusable_homoglyphs.confusables import confusables_data  # Large, and few requests need it.

    prototypes = {}
    for listed, twins in confusables_data.items():
        # The library lists each pair both ways, and wraps right-to-left characters in direction marks.
        char, twin = listed.strip("\u200e"), twins[0]["c"].strip("\u200e")
        is_head = len(twins) > 1 or (len(confusables_data[twins[0]["c"]]) == 1 and len(twin) == 1 and char < twin)
        if len(char) == 1 and not is_head:
            prototypes[ord(char)] = twin
    return prototypes
