"""A player's data, as pieces of text that are read a batch at a time."""

import csv
import io
import json
import re
from collections.abc import Iterator
from datetime import datetime, tzinfo
from typing import Any

from django.db.models import QuerySet

from accounts.models import User
from games.models import Rating, Seat
from games.queries.profile import past_seats, with_company
from games.queries.record import record_of

# What a spreadsheet would read as a formula, a number, a date or a truth value.
NOT_TEXT = re.compile(
    r"[\W\d_]|(true|false)$|(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*\W*\d", re.IGNORECASE
)
COLUMNS = ["ended", "kind", "place", "total", "rounds", "rounds won", "rating", "rating change", "note"]
COLUMNS += [f"opponent {number}{detail}" for number in (1, 2, 3) for detail in ("", " total")] + ["link"]


def history_csv(player: User, zone: tzinfo, origin: str) -> Iterator[str]:
    def row(seat: Seat) -> list[object]:
        change = seat.rated
        rating = [round(change.mu_after), change.points] if change else ["", ""]
        others = [cell for other in seat.opponents for cell in (_as_text(other.name), other.total)]
        result = [seat.place, seat.total, seat.rounds, seat.rounds_won, *rating, seat.note]
        return [_moment(seat.ended_at, zone), seat.match.kind, *result, *others, origin + seat.match.get_absolute_url()]

    # Without a byte-order mark, Excel misreads every name that is not ASCII.
    yield "\ufeff" + _csv([COLUMNS])
    for batch in _batches(with_company(past_seats(player, player)), 50):
        yield _csv(list(map(row, batch)))


def everything_json(player: User, zone: tzinfo) -> Iterator[str]:
    rating = Rating.of(player)
    account = {
        "name": None if player.is_guest else player.username,
        "email": sorted({player.email, *player.emailaddress_set.values_list("email", flat=True)} - {""}),
        "joined": _moment(player.date_joined, zone),
        "last_sign_in": _moment(player.last_login, zone),
        "options": player.options,
        "rating": {"mu": rating.mu, "sigma": rating.sigma, "matches": rating.matches},
    }
    yield f'{{"format": "sevens-player/1", "account": {json.dumps(account)}, "matches": ['
    seats, comma = with_company(player.seats.all()).prefetch_related("match__rounds__moves", "reviews__round"), ""
    for batch in _batches(seats, 10):
        yield comma + ",".join(f"\n{json.dumps(_match(seat, zone))}" for seat in batch)
        comma = ","
    yield "\n]}\n"


def _match(seat: Seat, zone: tzinfo) -> dict[str, Any]:
    match, change = seat.match, seat.rated
    return {
        "code": match.code,
        "kind": match.kind,
        "phase": match.phase,
        "started": _moment(match.started_at, zone),
        "ended": _moment(seat.ended_at, zone),
        "seat": seat.position,
        "place": seat.place,
        "note": seat.note,
        "timeouts": seat.timeouts,
        "rating": change and {"before": change.mu_before, "after": change.mu_after},
        "record": record_of(match),
        "reviews": [
            {"round": each.round.number, "par": each.par, "par_as_dealt": each.par_as_dealt, "grades": each.grades}
            for each in seat.reviews.all()
        ],
    }


def _batches(seats: QuerySet[Seat], size: int) -> Iterator[list[Seat]]:
    """Latest first. No cursor stays open between batches, however slowly the download is read."""
    rest = seats = seats.order_by("-pk")
    while batch := list(rest[:size]):
        yield batch
        rest = seats.filter(pk__lt=batch[-1].pk)


def _moment(moment: datetime | None, zone: tzinfo) -> str | None:
    return moment.astimezone(zone).isoformat(timespec="seconds") if moment else None


def _as_text(name: str) -> str:
    return f"'{name}" if NOT_TEXT.match(name) else name


def _csv(rows: list[list[Any]]) -> str:
    text = io.StringIO()
    csv.writer(text).writerows(rows)
    return text.getvalue()
