"""Reads the sites that `python -m harness.release` stored."""

import json
import lzma
import re
import sqlite3
from contextlib import closing
from datetime import UTC, date, datetime, timedelta
from pathlib import Path

from harness.release import STORED
from harness.visitor import Message, Visitor

MOMENT = re.compile(r"(\d{4}-\d\d-\d\d([ T])\d\d:\d\d:\d\d)")
DAY = re.compile(r"\b\d{4}-\d\d-\d\d(?![ T]\d\d:)")
# Longer than any clock, so a table that was charged for the upgrade would show it.
DOWNTIME = timedelta(hours=1)


def stored_on(database: str) -> list[str]:
    return sorted(file.name.removesuffix(".sql.xz") for file in STORED.glob(f"*.{database}.sql.xz"))


def unpack(release: str) -> tuple[str, Message]:
    """Returns the dump and its notes, with every time and day moved on, as if the site had only just stopped."""
    dump, notes = (lzma.decompress((STORED / f"{release}.{kind}.xz").read_bytes()).decode() for kind in ("sql", "json"))
    now, made = datetime.now(UTC).replace(microsecond=0), datetime.fromisoformat(json.loads(notes)["made"])

    def later_moment(found: re.Match[str]) -> str:
        return (datetime.fromisoformat(found[1]) + (now - made) - DOWNTIME).isoformat(found[2])

    def later_day(found: re.Match[str]) -> str:
        return str(date.fromisoformat(found[0]) + (now.date() - made.date()))

    dump, notes = (MOMENT.sub(later_moment, DAY.sub(later_day, text)) for text in (dump, notes))
    return dump, json.loads(notes)


def load_into_sqlite(data_folder: Path, dump: str) -> None:
    data_folder.mkdir()
    with closing(sqlite3.connect(data_folder / "sevens.sqlite3")) as database:
        database.execute("PRAGMA synchronous=OFF")
        database.executescript(dump)


def dump_of_sqlite(data_folder: Path) -> str:
    with closing(sqlite3.connect(data_folder / "sevens.sqlite3")) as database:
        return "\n".join(database.iterdump())


def people_of(notes: Message, url: str) -> dict[str, Visitor]:
    """Returns the site's players, who are known by their old cookies alone."""
    people = {name: Visitor(url) for name in notes["cookies"]}
    for name, cookies in notes["cookies"].items():
        for cookie, value in cookies.items():
            people[name].session.cookies.set(cookie, value, domain="127.0.0.1")
    return people
