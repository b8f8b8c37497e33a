"""Private PostgreSQL and Redis servers, started from the installed programs."""

import os
import shutil
import signal
import socket
import subprocess
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, TypeVar

import psycopg
import redis

T = TypeVar("T")


class NotInstalled(Exception):
    pass


def free_port() -> int:
    with socket.create_server(("127.0.0.1", 0)) as trial:
        return int(trial.getsockname()[1])


def eventually(attempt: Callable[[], T | None], *ignoring: type[Exception], seconds: float = 60) -> T:
    """Repeats until the answer is truthy. The limit only turns a hang into a failure."""
    deadline = time.monotonic() + seconds
    while time.monotonic() < deadline:
        try:
            if answer := attempt():
                return answer
        except ignoring:
            pass
        time.sleep(0.05)
    raise TimeoutError(f"{attempt} did not come true")


@contextmanager
def _running(command: list[str], stop: int, **options: Any) -> Iterator[None]:
    with subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL, **options) as process:
        try:
            yield
        finally:
            process.send_signal(stop)


@contextmanager
def postgres() -> Iterator[str]:
    """Yields a `DATABASE_URL`."""
    # Debian keeps the server's programs off the PATH.
    initdb = max(Path("/usr/lib/postgresql").glob("*/bin/initdb"), default=None) or shutil.which("initdb")
    if not initdb:
        raise NotInstalled("PostgreSQL is not installed (on Debian: apt install postgresql)")
    with tempfile.TemporaryDirectory() as folder:
        options: dict[str, Any] = {"cwd": folder}
        if os.geteuid() == 0:  # PostgreSQL will not run as root.
            shutil.chown(folder, "nobody")
            options["user"] = "nobody"
        setup = ["--username=sevens", "--auth=trust", "--encoding=UTF8", "--no-locale", "--no-sync"]
        subprocess.run([str(initdb), folder, *setup], check=True, stdout=subprocess.DEVNULL, **options)
        port = free_port()
        server = [str(Path(initdb).with_name("postgres")), "-D", folder, "-h", "127.0.0.1", "-p", str(port), "-k", ""]
        with _running(server, signal.SIGINT, **options):
            url = f"postgres://sevens@127.0.0.1:{port}/postgres"
            eventually(lambda: psycopg.connect(url), psycopg.OperationalError).close()
            yield url


@contextmanager
def redis_server() -> Iterator[str]:
    """Yields a `REDIS_URL`."""
    if not (program := shutil.which("redis-server")):
        raise NotInstalled("Redis is not installed (on Debian: apt install redis-server)")
    port = free_port()
    with _running([program, "--bind", "127.0.0.1", "--port", str(port), "--save", ""], signal.SIGTERM):
        url = f"redis://127.0.0.1:{port}/0"
        with redis.Redis.from_url(url) as client:
            eventually(client.ping, redis.ConnectionError)
        yield url
