"""Backups of PostgreSQL, through its own programs."""

import os
import re
import subprocess
import sys
from pathlib import Path

import psycopg
from django.db import connection
from psycopg.conninfo import make_conninfo


def dump_to(file: Path) -> None:
    _run("pg_dump", "--format=custom", f"--file={file}", *_connecting())
    _run("pg_restore", f"--file={os.devnull}", str(file))  # This reads all of it, and so checks it.


def migrations_in(file: Path) -> set[tuple[str, str]]:
    rows = _run("pg_restore", "--data-only", "--table=django_migrations", "--file=-", str(file))
    return set(re.findall(r"(?m)^\d+\t(\w+)\t(\w+)\t", rows))


def load(file: Path) -> None:
    _run("pg_restore", "--no-owner", "--no-privileges", "--single-transaction", *_connecting(), str(file))


def _connecting() -> list[str]:
    if connection.settings_dict["DISABLE_SERVER_SIDE_CURSORS"]:
        # The programs change their session's search path, and PgBouncer would hand that session on to the site.
        sys.exit("PgBouncer cannot carry a backup: for this command, point DATABASE_URL at PostgreSQL itself.")
    known = {option.keyword.decode() for option in psycopg.pq.Conninfo.get_defaults()} - {"password"}
    given = {name: value for name, value in connection.get_connection_params().items() if name in known}
    return ["--no-password", f"--dbname={make_conninfo(**given)}"]


def _run(*command: str) -> str:
    # Other users of the machine can read a command's arguments, but not its environment.
    password = connection.get_connection_params().get("password")
    variables = os.environ | ({"PGPASSWORD": password} if password else {})
    try:
        ran = subprocess.run(command, env=variables, capture_output=True, encoding="utf-8", errors="replace")
    except FileNotFoundError:
        sys.exit(f"{command[0]} is not installed (on Debian: apt install postgresql-client).")
    if ran.returncode:
        raise psycopg.Error(ran.stderr.strip() or f"{command[0]} was stopped")
    return ran.stdout
