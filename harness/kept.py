"""Keeps what is slow to make, for every process in this checkout, until the files that it comes from change."""

import hashlib
import shutil
import sys
from collections.abc import Callable, Iterable
from pathlib import Path

from sevens_site.locks import exclusively

CACHE = Path(__file__).parents[1] / ".harness_cache"


def kept(name: str, sources: Iterable[Path], make: Callable[[Path], object]) -> Path:
    """Returns a folder that `make` has filled since the sources last changed."""
    digest = hashlib.sha256(str(Path(sys.prefix).resolve()).encode())  # Another environment has other libraries.
    for file in sorted(filter(Path.is_file, sources)):
        digest.update(bytes(file) + file.read_bytes())
    versions = CACHE / name
    versions.mkdir(parents=True, exist_ok=True)
    folder = versions / digest.hexdigest()[:16]
    with exclusively(versions):
        if not folder.exists():
            for old in filter(Path.is_dir, versions.iterdir()):
                shutil.rmtree(old)
            unfinished = versions / "unfinished"
            unfinished.mkdir()
            make(unfinished)
            unfinished.rename(folder)
    return folder
