"""The match record: the scored rounds, and all that is needed to check them."""

from typing import Any

from games.models import Match, Seat
from games.rules import is_over, places_of, totals_of

FORMAT = "sevens-match/1"


def record_of(match: Match) -> dict[str, Any]:
    rounds = [
        {
            "seed": round_.seed or None,
            "hands": round_.hands,
            "moves": [move.code for move in round_.moves.all()],
            "penalties": round_.penalties,
        }
        for round_ in match.rounds.filter(penalties__isnull=False).prefetch_related("moves")
    ]
    totals = totals_of([round_["penalties"] for round_ in rounds])
    seats = match.seats.select_related("player")
    return {
        "format": FORMAT,
        "rules": "classic",
        "fingerprint": match.fingerprint or None,
        "seats": [None if seat.is_empty else _seat(seat) for seat in seats],
        "rounds": rounds,
        "totals": totals,
        "places": places_of(totals) if is_over(totals) else None,
    }


def _seat(seat: Seat) -> dict[str, Any]:
    who = {"name": seat.name, "bot": seat.bot if seat.is_bot else None}
    return who | {"forfeited": True} if seat.forfeited else who
