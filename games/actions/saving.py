"""The two statements that every move needs. The ORM would spend longer building each than the database running it."""

from collections.abc import Iterable
from functools import cache
from typing import Any

from django.db import DEFAULT_DB_ALIAS, connections, models


def insert(model: type[models.Model], **values: Any) -> None:
    columns, marks = ", ".join(map(_quoted, values)), ", ".join(["%s"] * len(values))
    _execute(f"INSERT INTO {model._meta.db_table} ({columns}) VALUES ({marks})", model, values)


def update(row: models.Model, columns: Iterable[str]) -> None:
    values = {column: getattr(row, column) for column in columns}
    assignments = ", ".join(f"{_quoted(column)} = %s" for column in values)
    _execute(f"UPDATE {row._meta.db_table} SET {assignments} WHERE id = %s", type(row), values | {"id": row.pk})


def _execute(statement: str, model: type[models.Model], values: dict[str, Any]) -> None:
    connection = connections[DEFAULT_DB_ALIAS]
    fields = _fields_of(model)
    with connection.cursor() as cursor:
        cursor.execute(statement, [fields[name].get_db_prep_save(value, connection) for name, value in values.items()])


@cache
def _fields_of(model: type[models.Model]) -> dict[str | None, "models.Field[Any, Any]"]:
    return {field.column: field for field in model._meta.concrete_fields}


def _quoted(column: str) -> str:
    return f'"{column}"'
