"""The one way to change a match: lock, change, save, and only after the commit tell anyone."""

import json
import logging
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import datetime
from typing import Any

from celery import current_app
from django.db import models, transaction
from django.utils import timezone
from kombu.exceptions import OperationalError

from games.broadcast import broadcast, table_group
from games.models import Match
from games.queries.table import Table
from games.queries.view import own_part, spectator_view

logger = logging.getLogger(__name__)

Values = dict[str, Any]


@contextmanager
def changing(code: str) -> Iterator[Table]:
    """Lends the table under its lock. Whatever was set on its match and seats is saved; an exception undoes all."""
    with transaction.atomic():
        table = Table.of(Match.objects.select_for_update().get(code=code))
        match = table.match
        rows: list[models.Model] = [match, *table.seats]
        before = [_values(row) for row in rows]
        yield table
        if before == [_values(row) for row in rows]:
            return
        match.version += 1
        match.changed_at = timezone.now()
        match.due_at = _next_due(table)
        for row, old in zip(rows, before, strict=True):
            row.save(update_fields=[name for name, value in _values(row).items() if value != old[name]])
        # Robust, because a saved move must not look refused when only the telling failed.
        transaction.on_commit(lambda: _announce(table), robust=True)


def wake(code: str) -> None:
    """Asks a worker to look at a match. The task re-reads it, so is harmless late, twice or never."""
    try:
        current_app.send_task("games.tasks.attend", [code], ignore_result=True)
    except OperationalError as error:
        logger.warning("Match %s waits for the sweep, because the broker is away: %s", code, error)


def _values(row: models.Model) -> Values:
    return {field.attname: getattr(row, field.attname) for field in row._meta.concrete_fields}


def _next_due(table: Table) -> datetime | None:
    return table.match.changed_at if table.to_move and table.to_move.bot else None


def _announce(table: Table) -> None:
    match, public = table.match, spectator_view(table)
    news = {
        "type": "table.changed",
        "version": match.version,
        "spectators": json.dumps(public),
        "players": {str(seat.player_id): json.dumps(public | own_part(table, seat)) for seat in table.people},
    }
    broadcast(table_group(match.code), news)
    if match.due_at and match.due_at <= match.changed_at:
        wake(match.code)
