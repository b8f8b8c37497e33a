"""Tells sockets and workers of what has been committed."""

from django.utils import timezone

from games.match.change import Change
from games.match.public import Summary
from games.match.terms import Phase
from games.protocol.views import public_part, to_json
from games.store.viewing import own_parts
from infra.realtime.broadcast import broadcast
from infra.tasks import send_task

LOBBY_GROUP, NOTICES = "lobby", "notices"


def table_group(code: str) -> str:
    return f"table.{code}"


def publish(change: Change) -> None:
    table = change.table
    if table.is_deserted:
        broadcast(table_group(table.code), {"type": "gone"})
    else:
        # As JSON already, so that no socket has to write it again.
        public = to_json(public_part(table.public, timezone.now()))
        own = {str(player): to_json(part) for player, part in own_parts(table).items()}
        news = {"type": "changed", "version": table.version, "phase": str(table.phase), "public": public, "own": own}
        broadcast(table_group(table.code), news)
        if table.deadline and table.deadline.at <= table.changed_at:
            wake(table.code)
    if _listing(table) != _listing(change.before):
        broadcast(LOBBY_GROUP, {"type": "changed"})


def wake(code: str) -> None:
    """Asks a worker to look at a match. The task reads it afresh, so is harmless late, twice or never."""
    send_task("games.tasks.run_due", code, queue="play")


def _listing(table: Summary) -> object:
    """What the lobby says of a table. No move but a match's last changes it."""
    stage, settings = (
        (table.phase is Phase.WAITING, table.has_ended),
        (table.game, table.rules, table.level, table.clock),
    )
    return table.listed and (stage, settings, [seat.called for seat in table.people])
