"""Lets processes that start together take turns at the data folder."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from django.core.files import locks


@contextmanager
def exclusively(folder: Path) -> Iterator[None]:
    with (folder / "lock").open("a") as file:
        locks.lock(file, locks.LOCK_EX)
        yield
