"""The match record: the scored rounds, and all that is needed to check them."""

from typing import Any

from django.db.models import prefetch_related_objects

from games.models import Match, Seat
from games.records import FORMAT, RULES
from games.rules import CLASSIC, places_of


def record_of(match: Match) -> dict[str, Any]:
    prefetch_related_objects([match], "seats__player", "rounds__moves")
    rounds = [
        {
            "seed": round_.seed or None,
            "hands": round_.hands,
            "moves": [move.code for move in round_.moves.all()],
            "penalties": round_.penalties,
        }
        for round_ in match.rounds.all()
        if round_.penalties
    ]
    totals = CLASSIC.totals([round_["penalties"] for round_ in rounds])
    return {
        "format": FORMAT,
        "rules": RULES,
        "fingerprint": match.fingerprint or None,
        "seats": [None if seat.is_empty else _seat(seat) for seat in match.seats.all()],
        "rounds": rounds,
        "totals": totals,
        "places": places_of(totals) if CLASSIC.ends_match(totals) else None,
    }


def _seat(seat: Seat) -> dict[str, Any]:
    who = {"name": seat.name, "bot": seat.bot if seat.is_bot else None}
    return who | {"forfeited": True} if seat.forfeited else who
