"""Private PostgreSQL, PgBouncer, Redis and Caddy servers, started from the installed programs."""

import os
import re
import shutil
import signal
import socket
import ssl
import subprocess
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager, suppress
from functools import partial
from http import HTTPStatus
from http.client import HTTPConnection
from pathlib import Path
from typing import Any, Self, TypeVar
from urllib.parse import urlsplit

import psutil
import psycopg
import redis

T = TypeVar("T")


class NotInstalled(Exception):
    pass


def free_port() -> int:
    with socket.create_server(("127.0.0.1", 0)) as trial:
        return int(trial.getsockname()[1])


def eventually(
    attempt: Callable[[], T | None], *ignoring: type[Exception], seconds: float = 180, pause: float = 0.05
) -> T:
    """Repeats until the answer is truthy. The limit only turns a hang into a failure."""
    deadline = time.monotonic() + seconds
    while time.monotonic() < deadline:
        try:
            if answer := attempt():
                return answer
        except ignoring:
            pass
        time.sleep(pause)
    raise TimeoutError(f"{attempt} did not come true")


class Service:
    """A server that can be killed, and started again at the same address."""

    def __init__(self, url: str, command: list[str], answers: Callable[[], object], **options: Any) -> None:
        self.url, self.command, self.answers, self.options = url, command, answers, options

    def start(self) -> None:
        quiet = subprocess.DEVNULL
        self.popen = subprocess.Popen(self.command, stdout=quiet, stderr=quiet, **self.options)
        eventually(lambda: self.popen.poll() or self.answers(), psycopg.OperationalError, redis.RedisError, OSError)
        if self.popen.returncode:
            raise subprocess.CalledProcessError(self.popen.returncode, self.command)

    def kill(self) -> None:
        """With its children, which is how PostgreSQL's backends would go in a power cut."""
        self.popen.send_signal(signal.SIGSTOP)
        family = [psutil.Process(self.popen.pid), *psutil.Process(self.popen.pid).children()]
        for process in family:
            with suppress(psutil.NoSuchProcess):
                process.kill()
        self.popen.wait()
        psutil.wait_procs(family, timeout=5)

    def __enter__(self) -> Self:
        self.start()
        return self

    def __exit__(self, *exception: object) -> None:
        self.popen.send_signal(signal.SIGCONT)
        self.popen.send_signal(signal.SIGINT)
        self.popen.wait()


def postgres_program(name: str) -> str:
    # Debian keeps the server's programs off the PATH.
    if not (found := max(Path("/usr/lib/postgresql").glob(f"*/bin/{name}"), default=None) or shutil.which(name)):
        raise NotInstalled("PostgreSQL is not installed (on Debian: apt install postgresql)")
    return str(found)


def _connects(url: str) -> bool:
    psycopg.connect(url).close()
    return True


@contextmanager
def postgres(within: Path | None = None) -> Iterator[Service]:
    initdb, port = postgres_program("initdb"), free_port()
    url = f"postgres://sevens@127.0.0.1:{port}/postgres"

    with tempfile.TemporaryDirectory(dir=within) as folder:
        options: dict[str, Any] = {"cwd": folder}
        if os.geteuid() == 0:  # PostgreSQL will not run as root.
            shutil.chown(folder, "nobody")
            options["user"] = "nobody"
        setup = ["--username=sevens", "--auth=trust", "--encoding=UTF8", "--no-locale", "--no-sync"]
        subprocess.run([initdb, folder, *setup], check=True, stdout=subprocess.DEVNULL, **options)
        command = [postgres_program("postgres"), "-D", folder, "-h", "127.0.0.1", "-p", str(port), "-k", ""]
        with Service(url, command, partial(_connects, url), **options) as service:
            yield service


def load_into_postgresql(server_url: str, name: str, dump: str = "") -> str:
    """Makes that database afresh, and returns its address."""
    with psycopg.connect(server_url, autocommit=True) as admin:
        admin.execute(f"DROP DATABASE IF EXISTS {name} WITH (FORCE)")
        admin.execute(f"CREATE DATABASE {name}")
    url = f"{server_url.rpartition('/')[0]}/{name}"
    with psycopg.connect(url) as connection:
        connection.execute(dump)
    return url


def dump_of(database_url: str) -> str:
    """Returns SQL that `load_into_postgresql` can run."""
    dumping = [postgres_program("pg_dump"), "--no-owner", "--rows-per-insert=1000", database_url]
    # Only psql understands these lines.
    return re.sub(r"(?m)^\\(un)?restrict .*\n", "", subprocess.check_output(dumping, encoding="utf-8"))


@contextmanager
def pgbouncer(database_url: str, mode: str = "transaction") -> Iterator[Service]:
    """By default in transaction mode, which asks most of the clients that it can serve."""
    if not (program := shutil.which("pgbouncer") or shutil.which("/usr/sbin/pgbouncer")):
        raise NotInstalled("PgBouncer is not installed (on Debian: apt install pgbouncer)")
    port, behind = free_port(), urlsplit(database_url)
    url = database_url.replace(str(behind.port), str(port))
    with tempfile.NamedTemporaryFile("w") as config:
        config.write(
            f"[databases]\n* = host=127.0.0.1 port={behind.port} user={behind.username}\n"
            f"[pgbouncer]\nlisten_addr = 127.0.0.1\nlisten_port = {port}\nunix_socket_dir =\n"
            f"auth_type = any\npool_mode = {mode}\n"
        )
        config.flush()
        Path(config.name).chmod(0o644)
        user = "nobody" if os.geteuid() == 0 else None
        with Service(url, [program, config.name], partial(_connects, url), user=user) as service:
            yield service


def redis_server(*arguments: str, tls: bool = False, password: str = "") -> Service:
    """It saves nothing, so comes back empty."""
    if not (program := shutil.which("redis-server")):
        raise NotInstalled("Redis is not installed (on Debian: apt install redis-server)")
    port = free_port()

    def answers() -> bool:
        with redis.Redis("127.0.0.1", port, password=password, ssl=tls, ssl_cert_reqs="none") as client:
            return bool(client.ping())

    ports = ["--port", "0", "--tls-port", str(port), "--tls-auth-clients", "no"] if tls else ["--port", str(port)]
    command = [program, "--bind", "127.0.0.1", *ports, "--save", "", "--requirepass", password, *arguments]
    return Service(f"{'rediss' if tls else 'redis'}://127.0.0.1:{port}/0", command, answers)


@contextmanager
def tls_proxy(port: int, *upstream_ports: int, **variables: str) -> Iterator[Service]:
    """Caddy at https://localhost, with the deployed Caddyfile and a certificate that nothing trusts."""

    def answers() -> bool:
        context = ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
        context.check_hostname, context.verify_mode = False, ssl.CERT_NONE
        with context.wrap_socket(socket.create_connection(("127.0.0.1", port)), server_hostname="localhost"):
            return True

    with _caddy(f"https://localhost:{port}", upstream_ports, answers, variables) as service:
        yield service


@contextmanager
def plain_proxy(port: int, *upstream_ports: int) -> Iterator[Service]:
    """Caddy at http://127.0.0.1, with the deployed Caddyfile."""

    def answers() -> bool:
        with closing(HTTPConnection("127.0.0.1", port)) as connection:
            connection.request("HEAD", "/healthz")
            return connection.getresponse().status == HTTPStatus.OK

    with _caddy(f"http://127.0.0.1:{port}", upstream_ports, answers, {}) as service:
        yield service


@contextmanager
def _caddy(
    url: str, upstream_ports: tuple[int, ...], answers: Callable[[], bool], variables: dict[str, str]
) -> Iterator[Service]:
    if not (program := shutil.which("caddy")):
        raise NotInstalled("Caddy is not installed (on Debian: apt install caddy)")
    with tempfile.TemporaryDirectory() as folder:
        private = (
            "{\nadmin off\nlocal_certs\nskip_install_trust\nauto_https disable_redirects\ndefault_bind 127.0.0.1\n}\n"
        )
        config = Path(folder, "Caddyfile")
        config.write_text(private + (Path(__file__).parents[1] / "deploy" / "Caddyfile").read_text())
        upstreams = " ".join(f"127.0.0.1:{upstream}" for upstream in upstream_ports)
        variables = {"HOME": folder, "SEVENS_URL": url, "SEVENS_WEB": upstreams} | variables
        with Service(
            url, [program, "run", "--config", str(config), "--adapter", "caddyfile"], answers, env=variables
        ) as service:
            yield service
