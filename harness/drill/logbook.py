"""What happened during a drill, and when, so that a turn which timed out can be explained."""

import asyncio
import sqlite3
import time
from contextlib import closing
from datetime import UTC, datetime
from pathlib import Path
from typing import NamedTuple

import psycopg

from games.match.terms import MadeBy
from games.rules import PASS
from harness.site import Site

HEARTBEAT = "SELECT up_since, beat_at FROM games_heartbeat"
MARGIN_SECONDS = 5
HELD_UP_SECONDS = 0.5


class Note(NamedTuple):
    at: float
    text: str
    code: str = ""  # Of the table, unless it concerns them all.


class Played(NamedTuple):
    """A stored move."""

    at: float
    seat: int
    move: str
    made_by: str


class Logbook:
    def __init__(self) -> None:
        self.notes: list[Note] = []

    def note(self, text: str, code: str = "") -> None:
        self.notes.append(Note(time.time(), text, code))

    async def watch(self, site: Site) -> None:
        """Notes the heartbeat each second, and each time that the drill's own clients were starved."""
        while True:
            self.note(f"heartbeat: {await asyncio.to_thread(_heartbeat_of, site)}")
            due = time.monotonic() + 1
            await asyncio.sleep(1)
            if (late := time.monotonic() - due) > HELD_UP_SECONDS:
                self.note(f"the drill itself was held up for {late:.1f} s")

    def history(self, code: str, moves: list[Played]) -> str:
        """Tells all that happened while the table waited for each card that the clock played, and just around it."""
        # The clock also passes for somebody who has no choice, which is no time-out.
        waits = [
            (moves[number - 1].at if number else 0, move.at)
            for number, move in enumerate(moves)
            if move.made_by == MadeBy.CLOCK and move.move != str(PASS)
        ]
        notes = [Note(it.at, f"STORED: seat {it.seat}, {it.move}, made by the {it.made_by}") for it in moves]
        notes += [note for note in self.notes if note.code in ("", code)]
        lines = (
            f"{_time_of(datetime.fromtimestamp(at, UTC))} {text}"
            for at, text, _ in sorted(notes)
            if any(start - MARGIN_SECONDS <= at <= end + MARGIN_SECONDS for start, end in waits)
        )
        return "\n  ".join([f"The history of table {code}, in UTC:", *lines])


def _heartbeat_of(site: Site) -> str:
    try:
        if url := site.variables.get("DATABASE_URL"):
            with psycopg.connect(url, connect_timeout=2, options="-c timezone=UTC") as connection:
                row = connection.execute(HEARTBEAT).fetchone()
        else:
            file = Path(site.variables["SEVENS_DATA_DIR"], "sevens.sqlite3")
            # Read-only, or closing it would tidy up after a killed site, which must do that itself.
            with closing(sqlite3.connect(f"{file.as_uri()}?mode=ro", uri=True)) as database:
                row = database.execute(HEARTBEAT).fetchone()
    except (psycopg.Error, sqlite3.Error):
        return "cannot be read"
    return "up from " + " to ".join(_time_of(datetime.fromisoformat(str(each))) for each in row) if row else "none yet"


def _time_of(moment: datetime) -> str:
    return moment.time().isoformat("milliseconds")
