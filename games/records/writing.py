"""Makes a match's record."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from games.records import heading
from games.rules import Round, Rules, places_of


class Scored(NamedTuple):
    play: Round
    penalties: Sequence[int]
    seed: str = ""  # A set deal has none.


def record(
    rules: Rules, seats: Sequence[dict[str, Any] | None], rounds: Sequence[Scored], fingerprint: str = ""
) -> dict[str, Any]:
    totals = rules.totals([each.penalties for each in rounds])
    return {
        **heading(rules),
        "fingerprint": fingerprint or None,
        "seats": seats,
        "rounds": [
            {
                "seed": each.seed or None,
                "hands": [list(map(str, sorted(hand))) for hand in each.play.deal],
                "moves": list(map(str, each.play.moves)),
                "penalties": each.penalties,
            }
            for each in rounds
        ],
        "totals": totals,
        "places": places_of(totals) if rules.ends_match(totals, len(rounds)) else None,
    }
