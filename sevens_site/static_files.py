"""Static files are hashed and compressed into the data folder by `sevens serve`, so there is no build step."""

import hashlib
import re
import shutil
from functools import cache
from pathlib import Path
from typing import Any

from django.conf import settings
from django.contrib.staticfiles.finders import get_finders
from django.core.files.base import ContentFile, File
from django.core.files.storage import FileSystemStorage
from django.core.management import call_command
from servestatic.storage import CompressedManifestStaticFilesStorage

IGNORED = ["i18n"]  # The admin's translations are most of the files, and the admin is in English.
# Only one with its lines to itself, so that no string or regular expression is taken for one.
COMMENT = re.compile(rb"^ *(?://.*|/\*(?:[^*]|\*(?!/))*\*/)$", re.MULTILINE)


class WithoutComments(FileSystemStorage):
    """Leaves out the comments, which are a fifth of a table's page, but keeps the lines' numbers."""

    def open(self, name: str, mode: str = "rb") -> "File[bytes]":
        source = Path(self.path(name)).read_bytes()
        return ContentFile(COMMENT.sub(lambda found: b"\n" * found[0].count(b"\n"), source))


class Storage(CompressedManifestStaticFilesStorage):
    support_js_module_import_aggregation = True
    # A file's hash depends on those of its imports, so the longest chain of imports may need a pass for each link.
    max_post_process_passes = 20

    def __init__(self, *arguments: Any, **options: Any) -> None:
        super().__init__(*arguments, **options)
        self._known_url = cache(super().url)

    def url(self, name: str | None, force: bool = False) -> str:
        """Gives a file's address from a cache, since a table's page asks for eighty and none changes."""
        return str(self._known_url(name, force))

    def post_process(self, paths: dict[str, Any], dry_run: bool = False, **options: Any) -> Any:
        # The licences of the admin's libraries are comments.
        own = [name for name in paths if name.endswith((".js", ".css")) and not name.startswith("admin")]
        bare = {name: (WithoutComments(paths[name][0].location), paths[name][1]) for name in own}
        return super().post_process(paths | bare, dry_run=dry_run, **options)

    def stored_name(self, name: str) -> str:
        # Pages also render where nothing has been collected: in tests, and in `sevens shell`.
        return super().stored_name(name) if self.hashed_files else name


def collect() -> None:
    """Collects the static files, unless the last start left them as they should be."""
    unfinished, finished = settings.DATA_DIR / "collecting", settings.DATA_DIR / "collected"
    if unfinished.exists():
        # Django trusts any file that it finds there, even one that a kill or a full disk cut short.
        shutil.rmtree(settings.STATIC_ROOT, ignore_errors=True)
    elif finished.exists() and finished.read_bytes() == _fingerprint():
        return
    unfinished.touch()
    call_command("collectstatic", interactive=False, verbosity=0, ignore_patterns=IGNORED)
    finished.write_bytes(_fingerprint())
    unfinished.unlink()


def _fingerprint() -> bytes:
    """Hashes the contents of every source file, and the name and size of every collected one."""
    sources = {name: storage.path(name) for finder in get_finders() for name, storage in finder.list(IGNORED)}
    digest, root = hashlib.sha256(), Path(settings.STATIC_ROOT)
    for name, source in sorted(sources.items()):
        digest.update(name.encode() + Path(source).read_bytes())
    for file in sorted(filter(Path.is_file, root.rglob("*"))):
        digest.update(f"{file.relative_to(root)} {file.stat().st_size}".encode())
    return digest.digest()
