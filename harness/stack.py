"""`make stack`: the whole many-process site on this machine, with data that lasts until Ctrl-C."""

import signal
import sys
import time
from contextlib import suppress

from harness.services import NotInstalled
from harness.site import on_its_own_services

PORTS = (8000, 8001)


def run() -> None:
    with on_its_own_services() as (site, database, redis):
        site.worker()
        for port in PORTS:
            site.serve(port)
        print(f"DATABASE_URL={database.url} REDIS_URL={redis.url}")
        logs = [process.log.open() for process in site.processes]
        while True:
            print("".join(log.read() for log in logs), end="", flush=True)
            time.sleep(0.2)


if __name__ == "__main__":
    for stop in (signal.SIGINT, signal.SIGTERM):
        signal.signal(stop, signal.default_int_handler)
    try:
        with suppress(KeyboardInterrupt):
            run()
    except (NotInstalled, RuntimeError) as trouble:
        sys.exit(str(trouble).strip())
