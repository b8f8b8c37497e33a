"""Where matches are kept. `change` is the only way to a new version of one."""

from games.store.heartbeat import uptime
from games.store.loading import SEATS_IN_FULL, person_from, person_of, seated, summaries, version_of
from games.store.subscribers import on
from games.store.viewing import ScoredRound, look_at, scored_rounds, summary_of
from games.store.writer import change, change_each, create, delete, note_seen, reschedule, set_guest_name

__all__ = [
    "SEATS_IN_FULL",
    "ScoredRound",
    "change",
    "change_each",
    "create",
    "delete",
    "look_at",
    "note_seen",
    "on",
    "person_from",
    "person_of",
    "reschedule",
    "scored_rounds",
    "seated",
    "set_guest_name",
    "summaries",
    "summary_of",
    "uptime",
    "version_of",
]
