"""A small disk of its own, which can really be filled."""

import os
import shutil
import subprocess
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from harness.services import NotInstalled, eventually


@contextmanager
def small_disk() -> Iterator[Path]:
    with tempfile.TemporaryDirectory() as folder:
        if subprocess.run(["mount", "-t", "tmpfs", "-o", "size=400m", "tmpfs", folder], capture_output=True).returncode:
            raise NotInstalled("A small disk cannot be mounted (that needs root, on Linux)")
        try:
            yield Path(folder)
        finally:
            subprocess.run(["umount", "--lazy", folder], check=True)


@contextmanager
def filled(disk: Path, room: int) -> Iterator[None]:
    """Leaves only that many bytes free, for the length of the block."""
    with tempfile.TemporaryFile(dir=disk) as ballast:

        def fill() -> bool:
            os.posix_fallocate(ballast.fileno(), 0, shutil.disk_usage(disk).free - room)
            return True

        eventually(fill, OSError, seconds=10)  # A running site may take some of the space as it is measured.
        yield
