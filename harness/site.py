"""The `sevens` command, run as an operator would run it."""

import json
import os
import re
import shutil
import signal
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from functools import cache
from pathlib import Path
from typing import Any, Self

import psutil
import psycopg

from harness.kept import kept
from harness.services import Service, dump_of, eventually, postgres, redis_server

INHERITED = ("PATH", "HOME", "LANG", "TMPDIR", "SYSTEMROOT")
ROOT = Path(__file__).parents[1]
CHECKOUT = (sys.executable, str(ROOT / "manage.py"))


class Process:
    """A long-running command, with all that it has printed."""

    def __init__(self, command: list[str], folder: Path, variables: dict[str, str]) -> None:
        handle, name = tempfile.mkstemp(".log", dir=folder)
        self.log = Path(name)
        self.popen = subprocess.Popen(command, cwd=folder, env=variables, stdout=handle, stderr=handle)
        os.close(handle)

    @property
    def output(self) -> str:
        return self.log.read_text()

    def wait_for(self, pattern: str) -> str:
        def look() -> re.Match[str] | None:
            if self.popen.poll() is not None:
                raise RuntimeError(f"It stopped, saying: {self.output}")
            return re.search(pattern, self.output)

        return eventually(look).group()

    def stop(self, how: int = signal.SIGINT) -> int:
        self.popen.send_signal(how)
        try:
            return self.popen.wait(20)
        finally:
            self.popen.kill()

    def children(self) -> list[psutil.Process]:
        return psutil.Process(self.popen.pid).children(recursive=True)

    def kill_with_children(self) -> None:
        if self.popen.poll() is None:
            self.popen.send_signal(signal.SIGSTOP)
            for child in self.children():
                with suppress(psutil.NoSuchProcess):
                    child.kill()
            self.stop(signal.SIGKILL)


class Server(Process):
    url: str

    @property
    def port(self) -> int:
        return int(self.url.rpartition(":")[2])


class Site:
    """One data folder and its settings. Leaving the `with` stops whatever was started."""

    def __init__(self, folder: Path, command: tuple[str, ...] = CHECKOUT, **variables: str) -> None:
        self.folder, self.command = folder, command
        inherited = {name: os.environ[name] for name in INHERITED if name in os.environ}
        self.variables = inherited | {"SEVENS_DATA_DIR": str(folder / "data"), "PYTHONUNBUFFERED": "1"} | variables
        self.processes: list[Process] = []
        self.skips_first_start = command == CHECKOUT

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self.kill()

    def kill(self) -> None:
        for process in self.processes:
            process.kill_with_children()

    def run(self, *arguments: str) -> subprocess.CompletedProcess[str]:
        command = [*self.command, *arguments]
        return subprocess.run(command, cwd=self.folder, env=self.variables, capture_output=True, text=True, timeout=900)

    def seed(self, expression: str) -> Any:
        """Evaluates it in `sevens shell`, with the functions of `harness.seed` to hand."""
        script = f"import json, sys; sys.path.append({str(ROOT)!r}); from harness.seed import *\n"
        result = self.run("shell", "--no-imports", "-c", f"{script}print(json.dumps({expression}))")
        if result.returncode:
            raise RuntimeError(result.stderr)
        return json.loads(result.stdout)

    def start(self, *command: str, **variables: str) -> Process:
        self.processes.append(Process(list(command), self.folder, self.variables | variables))
        return self.processes[-1]

    def serve(self, port: int = 0, *arguments: str) -> Server:
        if self.skips_first_start:
            self._copy_what_a_first_start_makes()
        server = Server([*self.command, "serve", "--port", str(port), *arguments], self.folder, self.variables)
        self.processes.append(server)
        server.url = server.wait_for(r"http://127\.0\.0\.1:\d+(?=/ )")
        return server

    def worker(self, *arguments: str) -> Process:
        worker = self.start(*self.command, "worker", *arguments)
        worker.wait_for("is running")
        return worker

    def _copy_what_a_first_start_makes(self) -> None:
        """Migrating and collecting take several times as long as the rest of starting."""
        data = Path(self.variables["SEVENS_DATA_DIR"])
        if not (data / "static").exists():
            shutil.copytree(_collected_files(), data, dirs_exist_ok=True)
            if "DATABASE_URL" not in self.variables and not (data / "sevens.sqlite3").exists():
                shutil.copy(migrated_sqlite(), data)


def _sources(*patterns: str) -> list[Path]:
    patterns += ("constraints.txt", "sevens_site/settings.py")
    return [file for pattern in patterns for file in ROOT.glob(pattern)]


def _migrations() -> list[Path]:
    return _sources("accounts/migrations/*.py", "games/**/migrations/*.py")


def _run_in(data: Path, *arguments: str, **variables: str) -> None:
    ran = Site(data, CHECKOUT, SEVENS_DATA_DIR=str(data), SECRET_KEY="Nothing is signed.", **variables).run(*arguments)
    if ran.returncode:
        raise RuntimeError(ran.stderr)


@cache
def _collected_files() -> Path:
    script = "from sevens_site.static_files import collect; collect()"
    sources = _sources("sevens_site/static_files.py", "static/**/*")
    return kept("static", sources, lambda folder: _run_in(folder, "shell", "--no-imports", "-c", script))


@cache
def migrated_sqlite() -> Path:
    """Returns the file of a database with every table and no players, to copy."""
    return kept("sqlite", _migrations(), lambda folder: _run_in(folder, "migrate")) / "sevens.sqlite3"


@cache
def migrated_postgresql() -> str:
    """Returns the dump of a database with every table and no players."""

    def make(folder: Path) -> None:
        with postgres() as database:
            _run_in(folder, "migrate", DATABASE_URL=database.url)
            (folder / "dump.sql").write_text(dump_of(database.url), "utf-8")

    return (kept("postgresql", _migrations(), make) / "dump.sql").read_text("utf-8")


@contextmanager
def on_its_own_services(**variables: str) -> Iterator[tuple[Site, Service, Service]]:
    """A migrated site in a temporary folder, with its PostgreSQL and its Redis."""
    with (
        tempfile.TemporaryDirectory() as folder,
        postgres() as database,
        redis_server() as redis,
        Site(Path(folder), CHECKOUT, DATABASE_URL=database.url, REDIS_URL=redis.url, **variables) as site,
    ):
        with psycopg.connect(database.url) as connection:
            connection.execute(migrated_postgresql())
        yield site, database, redis


@contextmanager
def serving(command: tuple[str, ...], on_postgresql: bool, **variables: str) -> Iterator[tuple[Site, Server]]:
    """The one-process site, or else one web process and one worker on PostgreSQL and Redis."""
    with ExitStack() as stack:
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        site = stack.enter_context(Site(folder, command, **variables))
        if on_postgresql:
            database, redis = stack.enter_context(postgres()), stack.enter_context(redis_server())
            site.variables |= {"DATABASE_URL": database.url, "REDIS_URL": redis.url}
            site.run("migrate").check_returncode()
            site.worker()
        yield site, site.serve()
