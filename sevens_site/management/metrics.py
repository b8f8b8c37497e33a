"""The `--metrics` flag. They have a port of their own, so no mistake in a proxy can show them to the public."""

import sys
from argparse import ArgumentParser

from prometheus_client import start_http_server


def add_argument(parser: ArgumentParser) -> None:
    parser.add_argument("--metrics", metavar="[HOST:]PORT", help="serve Prometheus metrics there (host: 127.0.0.1)")


def serve(address: str | None) -> None:
    if address:
        host, _, port = address.rpartition(":")
        try:
            start_http_server(int(port), host.strip("[]") or "127.0.0.1")
        except (ValueError, OverflowError, OSError) as error:
            sys.exit(f"Sevens cannot serve metrics on {address}: {error}.")
