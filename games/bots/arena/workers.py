"""The processes that bots play in, so that one which hangs or crashes can be reported."""

import os
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Executor, ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from contextlib import contextmanager
from multiprocessing import active_children, get_context
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import TypeVar

from games.bots.arena import watchdog
from games.bots.arena.failures import BotFailed
from games.bots.processes import follow_parent

DIED = "A process died in the middle of a match: a bot may have crashed or run out of memory."

T = TypeVar("T")
R = TypeVar("R")


@contextmanager
def workers(count: int | None, timeout: int, *, prints_to_stderr: bool = False) -> Iterator[Executor]:
    before = set(active_children())
    with TemporaryDirectory(ignore_cleanup_errors=True) as notes:
        settings = (Path(notes), timeout, prints_to_stderr)
        with ProcessPoolExecutor(count, get_context("spawn"), _prepare, settings) as pool:
            try:
                yield pool
            except BrokenProcessPool:
                raise BotFailed(watchdog.report(Path(notes)) or DIED) from None
            except BaseException:
                # The pool would wait for whatever its processes are doing.
                for process in set(active_children()) - before:
                    process.kill()
                raise


def results(pool: Executor, job: Callable[[T], R], items: Iterable[T]) -> Iterator[R]:
    """Does as `pool.map` but cancels nothing, since a pool that is killed prints a traceback for a cancelled job."""
    futures = [pool.submit(job, item) for item in items]
    return (future.result() for future in futures)


def _prepare(notes: Path, timeout: int, prints_to_stderr: bool) -> None:
    follow_parent()
    watchdog.start(notes, timeout)
    if prints_to_stderr:
        os.dup2(2, 1)
