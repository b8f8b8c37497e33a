"""A player's results, added up only where they can be compared."""

import json
from collections import Counter
from dataclasses import dataclass, field
from functools import lru_cache

from django.db.models import Count, F, QuerySet, Sum, TextField
from django.db.models.functions import Cast

from games.match.formats import FORMATS, kind_labels
from games.models import SeatRow
from games.queries import counted
from games.rules import CLASSIC, Game, Rules


@dataclass
class Panel:
    """The matches of one kind and game that had the same rules, their length among them."""

    kind: str
    game: Game
    rules: Rules
    finishes: Counter[int] = field(default_factory=Counter)  # By place.
    points: int = 0
    rounds: int = 0
    rounds_won: int = 0

    @property
    def is_classic(self) -> bool:
        return self.game is Game.CLASSIC and self.rules == CLASSIC

    @property
    def matches(self) -> int:
        return self.finishes.total()

    @property
    def places(self) -> list[int]:
        return [self.finishes[seat + 1] for seat in self.rules.seats]

    @property
    def penalty(self) -> float | None:
        return self.points / self.rounds if self.rounds else None


def panels_for(seats: QuerySet[SeatRow]) -> list[Panel]:
    """Adds up the seats that count, without the rounds that a bot finished for the player."""
    placed = counted(seats)
    # As text, so that each set of rules is read once, however many groups have it.
    groups = placed.order_by().values("match__format", "match__game", "place", rules=Cast("match__rules", TextField()))
    own_points = Sum(F("total") - F("bots_points"))
    own_rounds = Sum(F("rounds") - F("bots_rounds"))
    panels: dict[tuple[str, Game, Rules], Panel] = {}
    for group in groups.annotate(n=Count("pk"), points=own_points, played=own_rounds, won=Sum("rounds_won")):
        rules = _rules_in(group["rules"])
        covered = FORMATS[group["match__format"]].kind, Game(group["match__game"]), rules
        panel = panels.setdefault(covered, Panel(*covered))
        panel.finishes[group["place"] or 0] += group["n"]
        panel.points += group["points"]
        panel.rounds += group["played"]
        panel.rounds_won += group["won"]
    return _in_order(list(panels.values()))


@lru_cache(maxsize=1024)
def _rules_in(stored: str) -> Rules:
    return Rules.from_json(json.loads(stored))


def _in_order(panels: list[Panel]) -> list[Panel]:
    """Puts the most played rules first, with their kinds side by side."""
    played: Counter[tuple[Game, Rules]] = Counter()
    for panel in panels:
        played[panel.game, panel.rules] += panel.matches
    kinds = list(reversed(kind_labels()))
    return sorted(panels, key=lambda it: (-played[it.game, it.rules], it.game, repr(it.rules), kinds.index(it.kind)))
