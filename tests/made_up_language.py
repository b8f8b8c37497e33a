"""English with an invisible mark after each word that came through gettext. A word with no mark has bypassed it.

Playwright ignores the mark, so a test can find its way around a page in this language as it does in English.
"""

import os
import re
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path

import allauth
import django
import polib

from games.bots import BOT_NAMES
from harness.services import NotInstalled
from harness.site import ROOT

CODE, LOCALE, MARK = "en-xa", "en_XA", "\u200b"
NOT_WORDS = r"%\(\w+\)[sd]|%[sd%]|\{\w*\}|<[^>]*>|&#?\w+;"
# Cards' faces and keys, players' names, tables' codes, seeds and addresses.
SAME_IN_EVERY_LANGUAGE = re.compile(
    rf"\S+://\S+|\S+@\S+|\b([A-Za-z]|ana|ben|cai|dee|ANA|{'|'.join(BOT_NAMES)}|[0-9A-Z]{{5,10}}|[0-9a-f]{{8,}})\b(?![{MARK}'])"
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
    ignored = [f"--ignore={name}" for name in ("tests", "benchmarks", "harness", "node_modules", "dist")]
    variables = os.environ | {"DJANGO_SETTINGS_MODULE": "tests.made_up_settings", "MADE_UP_LOCALE": str(folder)}
    libraries = [file for each in (django, allauth) for file in Path(each.__file__).parent.glob("**/de/*/django.po")]
    for domain, extensions, others in [("django", "py,html,txt,webmanifest", libraries), ("djangojs", "js", [])]:
        command = [sys.executable, "manage.py", "makemessages", "-l", LOCALE, "-d", domain, "-e", extensions, *ignored]
        ran = subprocess.run(command, cwd=ROOT, env=variables, capture_output=True, text=True)
        if "gettext tools" in ran.stderr:
            raise NotInstalled("gettext is not installed (on Debian: apt install gettext)")
        assert (ran.returncode, ran.stderr) == (0, "")
        file = folder / LOCALE / "LC_MESSAGES" / f"{domain}.po"
        entries = {entry.msgid_with_context: entry for each in [*others, file] for entry in polib.pofile(each)}
        catalogue = polib.POFile()
        catalogue.metadata = {"Content-Type": "text/plain; charset=UTF-8"}
        catalogue.extend(map(_translated, entries.values()))
        catalogue.save_as_mofile(file.with_suffix(".mo"))
    yield folder


def _translated(entry):
    plurals = {0: marked(entry.msgid), 1: marked(entry.msgid_plural)} if entry.msgid_plural else {}
    source = {"msgctxt": entry.msgctxt, "msgid": entry.msgid, "msgid_plural": entry.msgid_plural}
    return polib.POEntry(**source, msgstr="" if plurals else marked(entry.msgid), msgstr_plural=plurals)
