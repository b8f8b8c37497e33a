"""Tells sockets and workers of what has been committed."""

import json
import logging
from functools import cache
from queue import SimpleQueue
from threading import Thread

from celery import current_app

from games.broadcast import LOBBY_GROUP, broadcast, table_group
from games.models import Phase
from games.queries.table import Table
from games.queries.view import own_part, public_part

logger = logging.getLogger(__name__)


def table_changed(table: Table) -> None:
    match = table.match
    news = {
        "type": "table.changed",
        "version": match.version,
        "phase": str(match.phase),
        "public": json.dumps(public_part(table)),
        "own": {str(seat.player_id): json.dumps(own_part(table, seat)) for seat in table.people},
    }
    broadcast(table_group(match.code), news)
    if match.due_at and match.due_at <= match.changed_at:
        wake(match.code)


def table_gone(code: str) -> None:
    broadcast(table_group(code), {"type": "table.gone"})


def listing(table: Table) -> object:
    """What the lobby says of a table. No move but a match's last changes it."""
    match = table.match
    return match.listed and (match.phase == Phase.WAITING, match.has_ended, [seat.name for seat in table.people])


def lobby_changed() -> None:
    broadcast(LOBBY_GROUP, {"type": "lobby.changed"})


def wake(code: str) -> None:
    """Asks a worker to look at a match. The task re-reads it, so is harmless late, twice or never."""
    send_task("attend", code, queue="play")


def send_task(name: str, subject: object, queue: str) -> None:
    """Does not wait, because a frozen broker would keep the caller for seconds."""
    _outbox().put((name, subject, queue))


@cache
def _outbox() -> SimpleQueue[tuple[str, object, str]]:
    outbox: SimpleQueue[tuple[str, object, str]] = SimpleQueue()

    def send_for_ever() -> None:
        for name, subject, queue in iter(outbox.get, None):
            try:
                current_app.send_task(f"games.tasks.{name}", [subject], queue=queue, ignore_result=True)
            except Exception as error:
                logger.warning("The task to %s %s must wait, because the broker is away: %s", name, subject, error)

    Thread(target=send_for_ever, name="outbox", daemon=True).start()
    return outbox
