"""Makes a match's record."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from games.records import heading
from games.rules import Round, Rules, places_of


class Scored(NamedTuple):
    """A finished round, with its cards in the record's notation."""

    hands: Sequence[Sequence[str]]
    moves: Sequence[str]
    penalties: Sequence[int]
    seed: str = ""  # A set deal has none.

    @classmethod
    def of(cls, play: Round) -> "Scored":
        return cls([list(map(str, sorted(hand))) for hand in play.deal], list(map(str, play.moves)), play.penalties)


def record(
    rules: Rules, seats: Sequence[dict[str, Any] | None], rounds: Sequence[Scored], fingerprint: str = ""
) -> dict[str, Any]:
    totals = rules.totals([each.penalties for each in rounds])
    forfeits = [position for position, seat in enumerate(seats) if seat and seat.get("forfeited")]
    return {
        **heading(rules),
        "fingerprint": fingerprint or None,
        "seats": seats,
        "rounds": [
            {
                "seed": each.seed or None,
                "hands": each.hands,
                "moves": each.moves,
                "penalties": each.penalties,
            }
            for each in rounds
        ],
        "totals": totals,
        "places": places_of(totals, forfeits) if rules.ends_match(totals, len(rounds)) else None,
    }
