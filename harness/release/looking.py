"""What a site shows, read in the same way before an upgrade and after it."""

import csv
import html
import io
import re

from harness.visitor import Message, Visitor

SPECTATOR = "spectator"


def look(url: str, people: dict[str, Visitor], tables: dict[str, Message], downloads: list[str]) -> Message:
    """What a clock could change comes first: the latest tables, and then the downloads."""
    stranger = Visitor(url)
    viewers = people | {SPECTATOR: stranger}
    return {
        "views": {
            title: {name: view_of(viewers[name], table["code"]) for name in (*table["people"], SPECTATOR)}
            for title, table in reversed(tables.items())
        },
        "everything": {name: everything_of(person) for name, person in people.items()},
        "history": {name: history_of(person) for name, person in people.items()},
        "records": {title: stranger.record(table["code"]) for title, table in tables.items()},
        "downloads": {path: stranger.get(path).json() for path in downloads},
        "leaderboard": rows_in(stranger.get("/leaderboard/").text),
    }


def view_of(viewer: Visitor, code: str) -> Message:
    with viewer.socket(code) as socket:
        return socket.view


def everything_of(person: Visitor) -> Message:
    everything: Message = person.get("/me/everything.json").json()
    return everything


def history_of(person: Visitor) -> list[dict[str, str]]:
    text = person.get("/me/history.csv").content.decode("utf-8-sig")
    return list(csv.DictReader(io.StringIO(text.replace(person.url, ""))))


def rows_in(page: str) -> list[str]:
    rows = re.findall(r"<tr\b.*?</tr>", page, re.DOTALL)[1:]
    return [" ".join(html.unescape(re.sub(r"<[^>]*>", " ", row)).split()) for row in rows]
