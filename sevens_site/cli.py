"""The `sevens` command: `manage.py` under another name, and four tools that need no site."""

import atexit
import gc
import os
import sys
from argparse import ArgumentParser
from importlib import import_module
from io import TextIOWrapper

from infra.version import version

TOOLS = {
    "arena": "games.bots.arena",
    "connect": "games.connect",
    "train": "games.bots.training",
    "verify": "games.records.verify",
}
HELP = """Sevens' own commands, each of which takes --help:

    serve          runs the site
    worker         runs bot turns, clocks and reviews, for a site on Redis
    backup         saves the whole site in one file
    restore        brings a site back from a backup
    import_sqlite  moves a site from SQLite to PostgreSQL
    verify         checks match records
    arena          plays bots against each other
    connect        sits a bot at a table on any site
    train          teaches the Hard bot from nothing

Django's commands work too, such as migrate, createsuperuser and changepassword. `sevens help --commands` lists them."""


def main() -> None:
    command, *arguments = sys.argv[1:] or ["help"]
    if command in ("--version", "version"):
        print(f"sevens {version()}")
        return
    if command in TOOLS:
        sys.exit(run_tool(command, arguments))
    if command in ("help", "-h", "--help") and not arguments:
        print(HELP)
        return
    # Python would search all that Django imports for garbage, several times as it starts and again as it ends.
    gc.set_threshold(10_000)
    atexit.register(gc.freeze)
    run_django()


def run_tool(name: str, arguments: list[str]) -> int:
    tool = import_module(TOOLS[name])
    parser = ArgumentParser(prog=f"sevens {name}", description=tool.__doc__)
    tool.add_arguments(parser)
    if isinstance(sys.stdout, TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")  # Not every console can show a suit, or every name.
    return int(tool.run(parser.parse_args(arguments)))


def run_django() -> None:
    # Imported here because the tools' and the judge's processes import this module too.
    from django.core.exceptions import ImproperlyConfigured
    from django.core.management import execute_from_command_line

    module = os.environ.setdefault("DJANGO_SETTINGS_MODULE", "sevens_site.settings")
    try:
        # Django would bury a fault in the settings under "Unknown command".
        are_ours = hasattr(import_module(module), "SEVENS_URL")
    except ImproperlyConfigured as fault:
        sys.exit(str(fault))
    except ModuleNotFoundError as missing:
        if not f"{module}.".startswith(f"{missing.name}."):
            raise
        are_ours = False
    if not are_ours:
        sys.exit(f"DJANGO_SETTINGS_MODULE names {module}, which is not for Sevens: unset it.")
    execute_from_command_line()
