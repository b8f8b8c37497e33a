"""Every language has every message of today's source, with the same placeholders and tags, compiled."""

import re
from collections import Counter
from pathlib import Path

import allauth
import django
import polib
import pytest
from django.conf import settings

from harness.words import DOMAINS, LOCALE, catalogues
from tests import made_up_language

REMEDY = "Run `make words`, and translate what it lists."
every_catalogue = pytest.mark.parametrize("file", catalogues(), ids=lambda file: f"{file.parts[-3]} {file.stem}")


def messages(catalogue):
    return {(entry.msgid_with_context, entry.msgid_plural) for entry in catalogue}


def forms(entry):
    return list(entry.msgstr_plural.values()) or [entry.msgstr]


def marks(text):
    # A straight quote would end the attribute that a message stands in.
    return Counter(re.findall(r'%\(\w+\)[sd]|%[sd%]|<[^>]*>|[<"]', text))


def faults_in(catalogue):
    plurals = int(re.search(r"nplurals=(\d)", catalogue.metadata["Plural-Forms"])[1])
    for entry in catalogue:
        allowed = [marks(source) for source in (entry.msgid, entry.msgid_plural) if source]
        if not entry.translated() or len(forms(entry)) != (plurals if entry.msgid_plural else 1):
            yield "missing", entry.msgid
        elif any(marks(form) not in allowed for form in forms(entry)):
            yield "mismatched", entry.msgid


def test_each_language_on_the_menu_has_its_files():
    for code, _ in settings.LANGUAGES[1:]:
        names = ["glossary.md", *(f"LC_MESSAGES/{domain}.po" for domain in DOMAINS)]
        assert [name for name in names if not (LOCALE / code / name).is_file()] == []


@every_catalogue
def test_a_catalogue_has_todays_messages_and_no_others(file, made_up_catalogues):
    in_the_source = polib.pofile(made_up_catalogues / made_up_language.LOCALE / "LC_MESSAGES" / file.name)
    assert messages(polib.pofile(file)) ^ messages(in_the_source) == set(), REMEDY


@every_catalogue
def test_each_is_translated_and_compiled(file):
    source, compiled = polib.pofile(file), polib.mofile(str(file.with_suffix(".mo")))
    assert list(faults_in(source)) == []
    written, read = ({entry.msgid_with_context: forms(entry) for entry in each} for each in (source, compiled))
    assert written == read, REMEDY


@pytest.mark.parametrize(
    ("translation", "fault"),
    [
        ({"msgstr": ""}, "missing"),
        ({"msgstr": "<b>%(name)s</b>!", "flags": ["fuzzy"]}, "missing"),
        ({"msgstr": "<b>%(nimi)s</b>"}, "mismatched"),
        ({"msgstr": "<b>%(name)s"}, "mismatched"),
        ({"msgstr": '"<b>%(name)s</b>"'}, "mismatched"),
    ],
)
def test_the_check_can_fail(translation, fault):
    catalogue = polib.POFile()
    catalogue.metadata["Plural-Forms"] = "nplurals=2; plural=(n != 1);"
    catalogue.append(polib.POEntry(msgid="<b>%(name)s</b>", **translation))
    assert [kind for kind, _ in faults_in(catalogue)] == [fault]


def test_the_libraries_still_say_what_we_translate_for_them():
    folders = [Path(django.__file__).parent / part for part in ("conf", "contrib/auth")]
    files = [each / "locale/de/LC_MESSAGES/django.po" for each in (*folders, Path(allauth.__file__).parent)]
    theirs = {entry.msgid for file in files for entry in polib.pofile(file)}
    ours = [
        entry for entry in polib.pofile(catalogues()[0]) if ("sevens_site/library_words.py", "") in entry.occurrences
    ]
    assert ours
    assert [entry.msgid for entry in ours if entry.msgid not in theirs] == []
