"""The sites that a drill runs on, and what can be done to each. Every fault ends with its service back."""

import signal
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

from harness.services import Service, free_port, plain_proxy
from harness.site import Process, Site, on_its_own_services

Fault = Callable[[float], None]


class Target(NamedTuple):
    site: Site
    urls: list[str]
    faults: dict[str, Fault]


@contextmanager
def one_process() -> Iterator[Target]:
    with tempfile.TemporaryDirectory() as folder, Site(Path(folder)) as site:
        server = site.serve()
        yield Target(site, [server.url], {"kill the process": _killing(server, lambda: site.serve(server.port))})


@contextmanager
def many_processes() -> Iterator[Target]:
    with on_its_own_services() as (site, database, redis):
        first, second = site.serve(), site.serve()
        faults = {
            "kill a web process": _killing(first, lambda: site.serve(first.port)),
            "kill the worker": _killing(site.worker(), site.worker),
            "kill Redis": _killing_service(redis),
            "freeze Redis": _freezing(redis),
            "kill PostgreSQL": _killing_service(database),
        }
        yield Target(site, [first.url, second.url], faults)


@contextmanager
def behind_a_proxy() -> Iterator[Target]:
    """A frozen proxy is like a dead network: every socket stays open, and carries nothing."""
    port = free_port()
    with (
        on_its_own_services(SEVENS_URL=f"http://127.0.0.1:{port}") as (site, _, _),
        plain_proxy(port, site.serve().port, site.serve().port) as proxy,
    ):
        site.worker()
        faults = {"kill the proxy": _killing_service(proxy), "freeze the proxy": _freezing(proxy)}
        yield Target(site, [proxy.url], faults)


def _killing(process: Process, restart: Callable[[], Process]) -> Fault:
    def fault(seconds: float) -> None:
        nonlocal process
        process.stop(signal.SIGKILL)
        time.sleep(seconds)
        process = restart()

    return fault


def _killing_service(service: Service) -> Fault:
    def fault(seconds: float) -> None:
        service.kill()
        time.sleep(seconds)
        service.start()

    return fault


def _freezing(service: Service) -> Fault:
    def fault(seconds: float) -> None:
        service.popen.send_signal(signal.SIGSTOP)
        time.sleep(seconds)
        service.popen.send_signal(signal.SIGCONT)

    return fault
