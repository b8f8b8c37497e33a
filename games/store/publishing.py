"""Tells a table's sockets, and the workers, of what has been committed."""

from django.utils import timezone

from games.match.deadlines import Job
from games.match.table import Table
from games.protocol.views import public_part, spectators_part, to_json
from games.store.viewing import own_parts
from infra.realtime.broadcast import broadcast
from infra.tasks import send_task


def table_group(code: str) -> str:
    return f"table.{code}"


def publish(whole: Table) -> None:
    table = whole.public
    if table.is_deserted:
        broadcast(table_group(table.code), {"type": "gone"})
        return
    # As JSON already, so that no socket has to write it again.
    public = to_json(public_part(table, timezone.now()))
    own = {str(player): to_json(part) for player, part in own_parts(whole).items()}
    news = {"type": "changed", "version": table.version, "phase": str(table.phase), "public": public, "own": own}
    news |= {"spectating": to_json(spectators_part(table)), "players": table.players_with_pages}
    broadcast(table_group(table.code), news)
    deadline = whole.deadline
    # The sweep finds every other deadline, but a second late at worst, which would be a forced move's whole pause.
    if deadline and (deadline.at <= table.changed_at or deadline.job is Job.AUTOPLAY):
        wake(table.code, delay=(deadline.at - timezone.now()).total_seconds())


def wake(code: str, delay: float = 0) -> None:
    """Asks a worker to look at a match. The task reads it afresh, so is harmless late, twice or never."""
    send_task("games.tasks.run_due", code, queue="play", delay=delay)
