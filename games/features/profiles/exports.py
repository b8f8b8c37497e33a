"""A player's data, as pieces of text that are read a batch at a time."""

import json
from collections.abc import Callable, Iterator
from datetime import datetime, tzinfo
from functools import partial
from itertools import chain
from typing import Any

from django.db.models import QuerySet
from django.urls import reverse

from accounts.lifecycle import downloading
from accounts.models import User
from games import store
from games.features.daily.queries import exported_attempts
from games.features.drills.queries import drills_of
from games.features.profiles.queries import past_seats
from games.features.reviews.queries import exported_reviews, record_of
from games.match.public import Seated
from games.models import Rating, Report, Review, SeatRow
from games.pages.choosing import fields_for
from games.protocol.views import to_json
from games.words.rules import HOUSE_RULES
from infra import spreadsheets

# People's spreadsheets rely on each column's place, so a new one goes at the end.
COLUMNS = [
    *("ended", "kind", "place", "total", "rounds", "rounds won", "rating", "rating change", "note"),
    *("opponent 1", "opponent 1 total", "opponent 2", "opponent 2 total", "opponent 3", "opponent 3 total"),
    *("link", "game", "players", "length", "house rules"),
    *("opponent 4", "opponent 4 total", "opponent 5", "opponent 5 total"),
    *("opponent 1 note", "opponent 2 note", "opponent 3 note", "opponent 4 note", "opponent 5 note"),
    "seat total",
]


def history_csv(player: User, zone: tzinfo, origin: str) -> Iterator[str]:
    yield spreadsheets.heading(COLUMNS)
    for batch in _batches(past_seats(player, player), 50):
        yield spreadsheets.lines(_row(seated, zone, origin, spreadsheets.as_text) for seated in batch)


def history_workbook(player: User, zone: tzinfo, origin: str) -> Iterator[bytes]:
    """Yields the whole file as one piece, which is made only once the download has begun."""
    matches = chain.from_iterable(_batches(past_seats(player, player), 50))
    yield spreadsheets.workbook(COLUMNS, (_row(seated, zone, origin) for seated in matches))


def everything_json(player: User, zone: tzinfo) -> Iterator[str]:
    rating = Rating.of(player)
    account = {
        "name": None if player.is_guest else player.username,
        "email": player.addresses,
        "joined": _moment(player.date_joined, zone),
        "last_sign_in": _moment(player.last_login, zone),
        "options": player.options,
        "language": player.language or None,
        "waits_for_people": player.waits_for_people,
        "last_game": player.last_game or None,
        "rating": {"mu": rating.mu, "sigma": rating.sigma, "matches": rating.matches},
    }
    yield f'{{"format": "sevens-player/1", "account": {json.dumps(account)}, "matches": ['
    comma = ""
    for batch in _batches(player.seats.all(), 20):
        yield comma + ",".join(f"\n{to_json(match)}" for match in _matches(player, batch, zone))
        comma = ","
    yield f'\n], "daily": {json.dumps(exported_attempts(player))}, "drills": ['
    drills = (
        drills_of(player).order_by("pk").values("key", "puzzle", "severity", "was_missed", "right_in_a_row", "due_on")
    )
    for start in range(0, drills.count(), 500):
        yield "," * bool(start) + ",".join(f"\n{json.dumps(each, default=str)}" for each in drills[start : start + 500])
    yield "\n]"
    downloading.send(User, player=player, fields=(fields := dict[str, object]()))
    for name, value in fields.items():
        yield f', "{name}": {json.dumps(value, default=partial(_moment, zone=zone))}'
    yield "}\n"


def _matches(player: User, batch: list[Seated], zone: tzinfo) -> Iterator[dict[str, Any]]:
    rounds = store.scored_rounds([table for table, _ in batch], player.pk)
    reviews = Review.objects.filter(seat__in=[seat.id for _, seat in batch])
    reports = Report.objects.in_bulk([seat.id for _, seat in batch])
    for seated in batch:
        table, seat = seated
        report = reports.get(seat.id)
        yield {
            "code": table.code,
            "kind": table.format.kind,
            "game": table.game,
            "agreed_rules": table.agreed_rules.as_json(),
            "phase": table.phase,
            "started": _moment(table.started_at, zone),
            "ended": _moment(seat.ended_at, zone),
            "seat": seat.position,
            "place": seated.place,
            "note": seated.note,
            "timeouts": seat.timeouts,
            "rating": seat.rated and seat.rated._asdict(),
            "record": record_of(table, rounds[table.id]),
            "reviews": exported_reviews(reviews, rounds[table.id]),
            "report": report and {"accuracy": report.accuracy, "mistakes": report.mistakes},
        }


def _row(seated: Seated, zone: tzinfo, origin: str, escape_name: Callable[[str], str] = str) -> list[object]:
    """Gives a match's cells. Its game is in the codes that choose one, which are the same in every language."""
    table, seat = seated
    rules, fields = table.rules, fields_for(table.game, table.rules)
    cells: dict[str, object] = {
        "ended": seat.ended_at and seat.ended_at.astimezone(zone),
        "kind": table.format.kind,
        "place": seated.place,
        "total": seated.total,
        "rounds": seated.rounds,
        "rounds won": seat.rounds_won,
        "rating": seat.rated and round(seat.rated.after),
        "rating change": seat.rated and seat.rated.points,
        "note": seated.note,
        "link": origin + reverse("table", args=[table.code]),
        "game": table.game,
        "players": rules.players,
        "length": f"rounds={rules.rounds}" if rules.rounds else f"target={rules.target}",
        "house rules": " ".join(f"{name}={fields[name]}" for name in HOUSE_RULES if name in fields),
        "seat total": seat.total,
    }
    for number, other in enumerate(seated.opponents, 1):
        cells[f"opponent {number}"] = escape_name(other.name)
        cells[f"opponent {number} total"] = other.total
        cells[f"opponent {number} note"] = other.departure
    return [cells.get(column) for column in COLUMNS]


def _batches(seats: QuerySet[SeatRow], size: int) -> Iterator[list[Seated]]:
    """Latest first. No cursor stays open between batches, however slowly the download is read."""
    rest = seats = seats.order_by("-pk")
    while batch := store.seated(rest[:size]):
        yield batch
        rest = seats.filter(pk__lt=batch[-1].seat.id)


def _moment(moment: datetime | None, zone: tzinfo) -> str | None:
    return moment.astimezone(zone).isoformat(timespec="seconds") if moment else None
