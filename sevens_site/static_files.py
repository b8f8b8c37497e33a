"""Static files are hashed and compressed into the data folder by `sevens serve`, so there is no build step."""

import shutil
from functools import cache
from typing import Any

from django.conf import settings
from django.core.management import call_command
from servestatic.storage import CompressedManifestStaticFilesStorage


class Storage(CompressedManifestStaticFilesStorage):
    support_js_module_import_aggregation = True
    # A file's hash depends on those of its imports, so the longest chain of imports may need a pass for each link.
    max_post_process_passes = 20

    def __init__(self, *arguments: Any, **options: Any) -> None:
        super().__init__(*arguments, **options)
        self._known_url = cache(super().url)

    def url(self, name: str | None, force: bool = False) -> str:
        """A table's page asks for eighty, and none changes once the files have been collected."""
        return str(self._known_url(name, force))

    def stored_name(self, name: str) -> str:
        # Pages also render where nothing has been collected: in tests, and in `sevens shell`.
        return super().stored_name(name) if self.hashed_files else name


def collect() -> None:
    # Django trusts any file that it finds there, even one that a kill or a full disk cut short.
    unfinished = settings.DATA_DIR / "collecting"
    if unfinished.exists():
        shutil.rmtree(settings.STATIC_ROOT, ignore_errors=True)
    unfinished.touch()
    # The admin's translations are most of the files, and the admin is in English.
    call_command("collectstatic", interactive=False, verbosity=0, ignore_patterns=["i18n"])
    unfinished.unlink()
