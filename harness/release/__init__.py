"""Stores a full site as a given commit made it, for the tests to upgrade."""

import subprocess
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from harness.site import ROOT

STORED = ROOT / "tests" / "sevens_site" / "stored"


@contextmanager
def checked_out(commit: str) -> Iterator[tuple[str, ...]]:
    """Gives that commit's `sevens` command."""
    with tempfile.TemporaryDirectory() as checkout:
        archive = subprocess.check_output(["git", "archive", commit], cwd=ROOT)
        subprocess.run(["tar", "-x"], input=archive, cwd=checkout, check=True)
        yield sys.executable, str(Path(checkout, "manage.py"))
