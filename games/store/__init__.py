"""Where matches are kept. `change` is the only way to a new version of one, and no secret comes out unasked."""

from games.store.heartbeat import is_anything_due, uptime
from games.store.loading import SEATS_IN_FULL, person_from, person_of, seated, summaries, version_of
from games.store.moves import has_moved, seconds_taken
from games.store.viewing import ScoredRound, choice_before, look_at, scored_rounds, summary_by_id, summary_of
from games.store.writer import (
    change,
    change_each,
    create,
    delete,
    meet_deadline,
    note_seen,
    reschedule,
    set_guest_name,
)

__all__ = [
    "SEATS_IN_FULL",
    "ScoredRound",
    "change",
    "change_each",
    "choice_before",
    "create",
    "delete",
    "has_moved",
    "is_anything_due",
    "look_at",
    "meet_deadline",
    "note_seen",
    "person_from",
    "person_of",
    "reschedule",
    "scored_rounds",
    "seated",
    "seconds_taken",
    "set_guest_name",
    "summaries",
    "summary_by_id",
    "summary_of",
    "uptime",
    "version_of",
]
