"""Writes what has changed on a table. In SQL, because the ORM would spend longer building it than it takes to run."""

from functools import cache
from typing import Any, NamedTuple

from django.db import DEFAULT_DB_ALIAS, connection, connections, models, transaction

from accounts import prepared
from games.models import Match, Move
from games.queries.table import Table

Values = dict[str, Any]


class MovedOn(Exception):
    """The stored match is no longer the one that was changed, so nothing was saved."""


class Statement(NamedTuple):
    """It ends in a WHERE clause, so that a condition can be added."""

    sql: str
    parameters: list[Any]


class Snapshot:
    """A table's rows as they are stored."""

    def __init__(self, table: Table) -> None:
        self.table = table
        self.rows: list[models.Model] = [table.match, *table.seats, *table.rounds[-1:]]
        self.stored = list(map(_values, self.rows))

    def differs(self) -> bool:
        return list(map(_values, self.rows)) != self.stored

    def save_differences(self) -> bool:
        """Says whether there were any."""
        match, *others = map(_differences, self.rows, self.stored)
        if not match:
            return False
        unmoved = {name: self.stored[0][name] for name in ("id", "version", "waiting_since")}
        rest = [_update(type(row), new, {"id": row.pk}) for row, new in zip(self.rows[1:], others, strict=True) if new]
        rest += [_insert(Move, move) for move in self.table.unsaved_moves]
        self.table.unsaved_moves = []
        run = _run_as_one if connection.vendor == "postgresql" else _run_in_turn
        if not run(_update(Match, match, unmoved), rest):
            raise MovedOn
        return True


def _run_as_one(first: Statement, rest: list[Statement]) -> bool:
    parts = "".join(f", part_{n} AS ({each.sql} AND EXISTS (TABLE leading_part))" for n, each in enumerate(rest))
    parameters = [value for each in (first, *rest) for value in each.parameters]
    return bool(prepared.rows(f"WITH leading_part AS ({first.sql} RETURNING 1){parts} TABLE leading_part", parameters))


def _run_in_turn(first: Statement, rest: list[Statement]) -> bool:
    with transaction.atomic(savepoint=False), connection.cursor() as cursor:
        cursor.execute(*first)
        if not cursor.rowcount:
            return False
        for statement in rest:
            cursor.execute(*statement)
        return True


def _insert(model: type[models.Model], values: Values) -> Statement:
    columns, marks = ", ".join(f'"{column}"' for column in values), ", ".join(["%s"] * len(values))
    sql = f"INSERT INTO {model._meta.db_table} ({columns}) SELECT {marks} WHERE true"
    return Statement(sql, _prepared(model, values))


def _update(model: type[models.Model], values: Values, where: Values) -> Statement:
    assignments, conditions = ([f'"{column}" = %s' for column in part] for part in (values, where))
    sql = f"UPDATE {model._meta.db_table} SET {', '.join(assignments)} WHERE {' AND '.join(conditions)}"
    return Statement(sql, _prepared(model, values) + _prepared(model, where))


def _prepared(model: type[models.Model], values: Values) -> list[Any]:
    fields, database = _fields_of(model), connections[DEFAULT_DB_ALIAS]
    return [fields[column].get_db_prep_save(value, database) for column, value in values.items()]


@cache
def _fields_of(model: type[models.Model]) -> dict[str | None, "models.Field[Any, Any]"]:
    return {field.column: field for field in model._meta.concrete_fields}


def _values(row: models.Model) -> Values:
    values = vars(row).copy()
    del values["_state"]
    return values


def _differences(row: models.Model, stored: Values) -> Values:
    return {} if (now := _values(row)) == stored else {name: now[name] for name in now if now[name] != stored[name]}
