"""Ends a process whose bot takes too long, and leaves a note of what it was doing.

faulthandler's timer needs nothing of the interpreter, so it stops even a bot that is stuck inside a call to C.
"""

import faulthandler
import os
import re
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import BinaryIO, NamedTuple

from games.bots.arena.failures import own_line

LOADING_SECONDS = 60  # Beyond the time for a choice, since a bot may import a large library.


class Watchdog(NamedTuple):
    note: BinaryIO
    seconds: int


_watchdog: Watchdog | None = None


def start(folder: Path, seconds: int) -> None:
    global _watchdog
    _watchdog = Watchdog((folder / str(os.getpid())).open("wb", buffering=0), seconds)


@contextmanager
def watching(name: str, details: str, *, extra_seconds: int = 0) -> Iterator[None]:
    """Ends this process if the block outlasts the time limit that `start` was given."""
    if not _watchdog:
        yield
        return
    note, seconds = _watchdog.note, _watchdog.seconds + extra_seconds
    note.seek(0)
    note.write(f"{name} was stopped after {seconds} s with no answer\0{details}\0".encode())
    note.truncate()
    faulthandler.dump_traceback_later(seconds, file=note, exit=True)
    try:
        yield
    finally:
        faulthandler.cancel_dump_traceback_later()


def report(folder: Path) -> str | None:
    """Describes the bot that was stopped, if one was. Only its note ends with a stack."""
    for note in folder.iterdir():
        match note.read_text("utf-8", "replace").split("\0"):
            case what, details, stack if stack.startswith("Timeout"):
                frames = re.findall(r'File "(.*)", line (\d+)', stack)
                return f"{what}{own_line(frames)}. --timeout allows longer.\n{details}"
    return None
