"""Brings each language's catalogues up to date with the source, and compiles them. It needs the gettext programs."""

import os
import subprocess
import sys
from collections.abc import Iterable
from pathlib import Path

import polib

from harness.services import NotInstalled
from harness.site import CHECKOUT, ROOT

LOCALE = ROOT / "sevens_site" / "locale"
DOMAINS = {"django": "py,html,txt,webmanifest", "djangojs": "js"}
# Django would put the messages from beside a folder named "locale" in that folder, whatever the settings say.
IGNORED = ("tests", "benchmarks", "harness", "node_modules", "dist", "locale")


def extract(locales: Iterable[str], **variables: str) -> None:
    """Into the first of the settings' `LOCALE_PATHS`."""
    for domain, extensions in DOMAINS.items():
        command = [*CHECKOUT, "makemessages", "-d", domain, "-e", extensions, "--add-location=file", "--no-obsolete"]
        command += [f"--locale={each}" for each in locales] + [f"--ignore={name}" for name in IGNORED]
        ran = subprocess.run(command, cwd=ROOT, env=os.environ | variables, capture_output=True, text=True)
        if "gettext tools" in ran.stderr:
            raise NotInstalled("gettext is not installed (on Debian: apt install gettext)")
        if ran.returncode or ran.stderr:
            raise RuntimeError(ran.stderr)


def catalogues() -> list[Path]:
    return sorted(LOCALE.glob("*/LC_MESSAGES/*.po"))


def main() -> None:
    extract([folder.name for folder in LOCALE.iterdir() if folder.is_dir()])
    is_whole = True
    for file in catalogues():
        catalogue = polib.pofile(file, wrapwidth=120)
        catalogue.metadata.pop("POT-Creation-Date", None)  # Or every run would change every file.
        catalogue.save()
        catalogue.save_as_mofile(str(file.with_suffix(".mo")))
        if waiting := len(catalogue) - len(catalogue.translated_entries()):
            print(f"{file.relative_to(ROOT)} has {waiting} messages that are empty or marked fuzzy.")
            is_whole = False
    sys.exit(0 if is_whole else 1)


if __name__ == "__main__":
    main()
