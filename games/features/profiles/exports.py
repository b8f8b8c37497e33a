"""A player's data, as pieces that are read a batch at a time."""

from collections.abc import Callable, Iterator
from datetime import date, datetime, tzinfo
from itertools import chain, islice
from typing import Any

import orjson
from django.db.models import QuerySet
from django.urls import reverse

from accounts import hooks as account_hooks
from accounts.models import User
from games import store
from games.features.reviews.models import Report
from games.features.reviews.queries import exported_reviews, record_of
from games.match.public import Seated
from games.models import Rating, SeatRow
from games.pages.choosing import fields_for
from games.queries import past_seats
from games.words.rules import HOUSE_RULES
from infra import spreadsheets
from infra.signals import answers

# People's spreadsheets rely on each column's place, so a new one goes at the end.
COLUMNS = [
    *("ended", "kind", "place", "total", "rounds", "rounds won", "rating", "rating change", "note"),
    *("opponent 1", "opponent 1 total", "opponent 2", "opponent 2 total", "opponent 3", "opponent 3 total"),
    *("link", "game", "players", "length", "house rules"),
    *("opponent 4", "opponent 4 total", "opponent 5", "opponent 5 total"),
    *("opponent 1 note", "opponent 2 note", "opponent 3 note", "opponent 4 note", "opponent 5 note"),
    "seat total",
    *("opponent 6", "opponent 6 total", "opponent 6 note", "opponent 7", "opponent 7 total", "opponent 7 note"),
]


def history_csv(player: User, zone: tzinfo, origin: str) -> Iterator[str]:
    yield spreadsheets.heading(COLUMNS)
    for batch in _batches(past_seats(player, player), 50):
        yield spreadsheets.lines(_row(seated, zone, origin, spreadsheets.as_text) for seated in batch)


def history_workbook(player: User, zone: tzinfo, origin: str) -> Iterator[bytes]:
    """Yields the whole file as one piece, which is made only once the download has begun."""
    matches = chain.from_iterable(_batches(past_seats(player, player), 50))
    yield spreadsheets.workbook(COLUMNS, (_row(seated, zone, origin) for seated in matches))


def everything_json(player: User, zone: tzinfo) -> Iterator[bytes]:
    """Yields all that is stored about a player, with each feature's part."""
    rating = Rating.of(player)
    account = {
        "name": None if player.is_guest else player.username,
        "email": player.addresses,
        "joined": player.date_joined,
        "last_sign_in": player.last_login,
        "options": player.options,
        "language": player.language or None,
        "last_game": player.last_game or None,
        "rating": {"mu": rating.mu, "sigma": rating.sigma, "matches": rating.matches},
    }
    matches = (match for batch in _batches(player.seats.all(), 50) for match in _matches(player, batch))
    fields: dict[str, object] = {"account": account, "matches": matches}
    for part in answers(account_hooks.downloading, player=player, account=account):
        fields |= part

    yield b'{"format": "sevens-player/1"'
    for name, value in fields.items():
        yield f', "{name}": '.encode()
        yield from _json_list(value, zone) if isinstance(value, Iterator) else [_json(value, zone)]
    yield b"}\n"


def _json_list(items: Iterator[object], zone: tzinfo) -> Iterator[bytes]:
    yield b"["
    comma = b"\n"
    while batch := list(islice(items, 20)):
        yield comma + b",\n".join(_json(item, zone) for item in batch)
        comma = b",\n"
    yield b"\n]"


def _json(value: object, zone: tzinfo) -> bytes:
    def as_text(when: date) -> str:
        return when.astimezone(zone).isoformat(timespec="seconds") if isinstance(when, datetime) else when.isoformat()

    return orjson.dumps(value, as_text, orjson.OPT_PASSTHROUGH_DATETIME)


def _matches(player: User, batch: list[Seated]) -> Iterator[dict[str, Any]]:
    rounds = store.scored_rounds([table for table, _ in batch], player.pk)
    reviews = exported_reviews([seat.id for table, seat in batch if rounds[table.id]])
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
            "started": table.started_at,
            "ended": seat.ended_at,
            "seat": seat.position,
            "place": seated.place,
            "note": seated.note,
            "timeouts": seat.timeouts,
            "rating": seat.rated and seat.rated._asdict(),
            "record": record_of(table, rounds[table.id]),
            "reviews": reviews[seat.id],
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
    """Yields the seats in batches, latest first. No cursor stays open, however slowly the download is read."""
    rest = seats = seats.order_by("-pk")
    while batch := store.seated(rest[:size]):
        yield batch
        rest = seats.filter(pk__lt=batch[-1].seat.id)
