"""Runs the few statements that play needs all the time, which the ORM would take longer to build than to run.

With the ORM in place of `Select` alone, a site on PostgreSQL takes a quarter fewer turns a second.
"""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from datetime import datetime
from functools import cached_property, lru_cache
from itertools import islice
from typing import Any

import psycopg
from django.db import DEFAULT_DB_ALIAS, connections, models
from django.db.backends.utils import CursorWrapper


def rows(sql: str, parameters: Sequence[object]) -> list[tuple[Any, ...]]:
    with _executed(sql, parameters) as cursor:
        return list(cursor.fetchall())


def run(sql: str, parameters: Sequence[object]) -> int:
    """Runs a statement, and returns how many rows it touched."""
    with _executed(sql, parameters) as cursor:
        return int(cursor.rowcount)


def update(table: str, columns: Mapping[str, object], **where: object) -> bool:
    """Sets these columns of the matching row, and says whether there was one."""
    settings, tests = ([f'"{name}" = %s' for name in names] for names in (columns, where))
    sql = f"UPDATE {table} SET {', '.join(settings)} WHERE {' AND '.join(tests)}"
    return bool(run(sql, [*columns.values(), *where.values()]))


@contextmanager
def _executed(sql: str, parameters: Sequence[object]) -> Iterator[CursorWrapper]:
    database = connections[DEFAULT_DB_ALIAS]
    values: list[Any] = [_adapted(value) if isinstance(value, datetime) else value for value in parameters]
    with database.cursor() as cursor:
        if database.vendor == "postgresql":
            # Django's own cursor writes the values into the text, so PostgreSQL would have to plan it every time.
            cursor.cursor = psycopg.Cursor(database.connection)
        cursor.execute(sql, values)
        yield cursor


@lru_cache(maxsize=16)
def _adapted(moment: datetime) -> object:
    """Converts a time for the database. It is cached because one change writes the same moment many times."""
    return connections[DEFAULT_DB_ALIAS].ops.adapt_datetimefield_value(moment)


class Select:
    """Reads whole rows of several models at once. One that an outer join did not find is None."""

    def __init__(self, *kinds: type[models.Model], source: str) -> None:
        self.kinds = kinds
        columns = [field.cached_col for kind in kinds for field in kind._meta.concrete_fields]
        names = ", ".join(f'{column.alias}."{column.target.column}"' for column in columns)
        self.sql, self.columns = f"SELECT {names} FROM {source}", columns

    def __call__(self, *parameters: Any) -> Iterator[list[Any]]:
        for row in rows(self.sql, parameters):
            values = iter(self.converted(row))
            parts = [list(islice(values, len(kind._meta.concrete_fields))) for kind in self.kinds]
            yield [
                None if part[0] is None else kind.from_db(DEFAULT_DB_ALIAS, [], part)
                for kind, part in zip(self.kinds, parts, strict=True)
            ]

    def converted(self, row: tuple[Any, ...]) -> list[Any]:
        database, values = connections[DEFAULT_DB_ALIAS], list(row)
        for index, convert in self.converters:
            values[index] = convert(values[index], self.columns[index], database)
        return values

    @cached_property
    def converters(self) -> list[tuple[int, Any]]:
        database = connections[DEFAULT_DB_ALIAS]
        return [
            (index, convert)
            for index, column in enumerate(self.columns)
            for convert in database.ops.get_db_converters(column) + column.get_db_converters(database)
        ]
