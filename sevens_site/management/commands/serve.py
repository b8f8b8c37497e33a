import errno
import gc
import signal
import socket
import sys
from argparse import ArgumentParser
from contextlib import nullcontext, suppress
from typing import Any

from django.conf import settings
from django.core.management import BaseCommand

from games.bots.thinking import GRADERS
from games.features.operating.actions import save_errors
from games.scheduling.heartbeat import beat, try_the_way_in
from infra.realtime.loops import choose_event_loop
from infra.ticker import Ticker
from infra.way_in import PROBE_SECONDS
from sevens_site import addresses, static_files
from sevens_site.celery import OUTGOING, PLAY, REVIEWS, SENDERS
from sevens_site.locks import exclusively
from sevens_site.management import database, metrics
from sevens_site.worker_threads import workers_running


class Command(BaseCommand):
    help = "Runs the site. With no REDIS_URL this one process is all of it."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--host", default="127.0.0.1", help="0.0.0.0 lets in other devices (default: %(default)s)")
        parser.add_argument("--port", default=8000, type=int, help="0 picks a free one (default: %(default)s)")
        metrics.add_argument(parser)

    def handle(self, *args: Any, host: str, port: int, **options: Any) -> None:
        host = host.strip(" []") or "0.0.0.0"
        address, port = free_address(host, port)
        metrics.serve(options["metrics"])
        raise_open_file_limit()
        settings.ALLOWED_HOSTS.append(addresses.in_url(host))
        folder = settings.DATA_DIR
        with database.in_use():
            with database.in_one_sentence(f"Sevens cannot write to {folder}"), exclusively(folder):
                static_files.collect()
            self.serve(address, port)

    def serve(self, address: str, port: int) -> None:
        if address in ("0.0.0.0", "::") and not settings.SEVENS_URL:
            follow_the_network()
            Ticker(follow_the_network).start()
        queues = [PLAY, *[REVIEWS] * GRADERS, *[OUTGOING] * SENDERS]
        with nullcontext() if settings.REDIS_URL else workers_running(*queues):
            self.run_daphne(address, port)

    def run_daphne(self, host: str, port: int) -> None:
        choose_event_loop()
        # Not before now: the application reads the files that have just been collected.
        from infra.realtime.server import Server
        from sevens_site.asgi import application

        server = Server(
            application,
            host,
            port,
            when_ready=lambda: self.announce(host, port),
            draining_seconds=10 if settings.REDIS_URL else 0.5,
        )
        # Twisted leaves Ctrl-C alone if the shell that started us was ignoring it.
        signal.signal(signal.SIGINT, signal.default_int_handler)
        # A full collection pauses every table, so it skips what start-up made, and waits for real garbage.
        gc.freeze()
        gc.set_threshold(10_000)
        Ticker(save_errors, 2, server.draining).start()
        Ticker(beat, stopping=server.draining).start()
        Ticker(try_the_way_in, PROBE_SECONDS, server.draining).start()
        server.run()
        if server.abort_start:
            sys.exit(1)

    def announce(self, host: str, port: int) -> None:
        local = {"0.0.0.0": "127.0.0.1", "::": "::1"}.get(host, host)
        self.stdout.write(f"Sevens is running at http://{addresses.in_url(local)}:{port}/ (Ctrl-C stops it)")
        if settings.SEVENS_URL:
            self.stdout.write(f"Its public address is {settings.SEVENS_URL}/")
        elif settings.NETWORK_ADDRESS:
            self.stdout.write(f"Other devices on this network can use http://{settings.NETWORK_ADDRESS}:{port}/")
        if settings.BACKUP_DIR:
            self.stdout.write(f"It keeps its daily backups in {settings.BACKUP_DIR}")
        self.stdout.flush()


def follow_the_network() -> None:
    """Learns the machine's present addresses. Otherwise every page is refused once a router gives it a new one."""
    settings.ALLOWED_HOSTS = addresses.own_hosts()
    settings.NETWORK_ADDRESS = addresses.network_address()


def raise_open_file_limit() -> None:
    """Allows more open files, since each socket is one and macOS starts a process with 256."""
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        # macOS has no hard limit to read, but refuses too high a one.
        for wanted in (10_240, 65_536):
            with suppress(ValueError, OSError):
                if 0 <= soft < wanted:
                    resource.setrlimit(resource.RLIMIT_NOFILE, (min(wanted, hard) if hard >= 0 else wanted, hard))


def free_address(host: str, port: int) -> tuple[str, int]:
    """Tries the address before the slow part of starting, and settles a name or port 0."""
    if port not in range(2**16):
        sys.exit(f"There is no port {port}: choose one from 1 to 65535.")
    try:
        with socket.create_server((host, port), family=socket.AF_INET6 if ":" in host else socket.AF_INET) as trial:
            address, port, *_ = trial.getsockname()
            return address, port
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            sys.exit(f"Port {port} is already in use: stop what is using it, or choose another with --port.")
        sys.exit(f"Sevens cannot listen on {host}, port {port}: {str(error.strerror).partition(' (')[0]}.")
