"""For the few statements that every move runs. The ORM would spend longer building one than it takes to run."""

from collections.abc import Sequence
from typing import Any

import psycopg
from django.db import DEFAULT_DB_ALIAS, connections


def first_row(sql: str, parameters: Sequence[Any]) -> tuple[Any, ...] | None:
    database = connections[DEFAULT_DB_ALIAS]
    with database.cursor() as cursor:
        if database.vendor == "postgresql":
            # Django's own cursor writes the values into the text, so PostgreSQL would have to plan it every time.
            cursor.cursor = psycopg.Cursor(database.connection)
        cursor.execute(sql, parameters)
        row: tuple[Any, ...] | None = cursor.fetchone()
        return row
