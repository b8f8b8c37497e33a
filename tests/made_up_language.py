"""English with an invisible mark after each word that came through gettext. A word with no mark has bypassed it.

Playwright ignores the mark, so a test can find its way around a page in this language as it does in English.
"""

import calendar
import re
from contextlib import contextmanager
from pathlib import Path

import django
import polib

from harness import words

CODE, LOCALE, MARK = "en-xa", "en_XA", "\u200b"
MONTHS = {*calendar.month_name, *(f"{name}." for name in calendar.month_abbr), "Sept."}
DATE_WORDS = {*MONTHS, *calendar.day_name, *calendar.day_abbr}
NOT_WORDS = r"%\(\w+\)[sd]|%[sd%]|\{\w*\}|<[^>]*>|&#?\w+;"
# Cards' faces and keys, players' names, tables' codes, seeds and addresses.
SAME_IN_EVERY_LANGUAGE = re.compile(
    rf"\S+://\S+|\S+@\S+|\b([A-Za-z]|ana|ben|cai|dee|ANA|[0-9A-Z]{{5,10}}|[0-9a-f]{{8,}})\b(?![{MARK}'])"
)


def marked(text):
    return re.sub(rf"({NOT_WORDS})|[A-Za-z']+", lambda found: found[1] or found[0] + MARK, text)


def unmarked_words(text):
    return re.findall(rf"[A-Za-z][A-Za-z']*+(?!{MARK})", SAME_IN_EVERY_LANGUAGE.sub("", text))


def settings_for(folder):
    return {"LANGUAGES": [("en", "English"), (CODE, "Made-up")], "LOCALE_PATHS": [str(folder)]}


@contextmanager
def catalogues(folder):
    """From what `makemessages` finds, so a string that a translator would never be shown stays unmarked too."""
    words.extract([LOCALE], DJANGO_SETTINGS_MODULE="tests.made_up_settings", MADE_UP_LOCALE=str(folder))
    # Django has the names of days and months in every language.
    djangos = polib.pofile(Path(django.__file__).parent / "conf/locale/de/LC_MESSAGES/django.po")
    dates = [entry for entry in djangos if entry.msgid in DATE_WORDS]
    for domain in words.DOMAINS:
        file = folder / LOCALE / "LC_MESSAGES" / f"{domain}.po"
        entries = {entry.msgid_with_context: entry for entry in [*dates, *polib.pofile(file)]}
        catalogue = polib.POFile()
        catalogue.metadata = {"Content-Type": "text/plain; charset=UTF-8"}
        catalogue.extend(map(_translated, entries.values()))
        catalogue.save_as_mofile(file.with_suffix(".mo"))
    yield folder


def _translated(entry):
    plurals = {0: marked(entry.msgid), 1: marked(entry.msgid_plural)} if entry.msgid_plural else {}
    source = {"msgctxt": entry.msgctxt, "msgid": entry.msgid, "msgid_plural": entry.msgid_plural}
    return polib.POEntry(**source, msgstr="" if plurals else marked(entry.msgid), msgstr_plural=plurals)
