"""Positions in which one move is clearly best, and the starters that every site has."""

import json
from dataclasses import dataclass
from functools import cache, cached_property
from pathlib import Path
from typing import Any, Self

from games.bots.grades import GradedChoice
from games.bots.reasons.habits import Habit, habit_behind
from games.rules import CLASSIC, Card, Move, Rules, SeatView, parse_move
from games.rules.cards import parse_seen_move
from games.rules.deal import digest

STARTERS = Path(__file__).with_name("starters.jsonl")


@dataclass(frozen=True)
class Puzzle:
    view: SeatView
    best: Move
    tempting: Move  # The mistake that was made here.
    theme: Habit

    @classmethod
    def agreed(cls, view: SeatView, first: GradedChoice, second: GradedChoice) -> Self | None:
        """Makes a puzzle if two gradings, on different guesses at the hands, find the same move clearly best."""
        best, played = first.best.move, first.played.move
        is_agreed = first.is_clear_mistake and second.is_clear_mistake and second.best.move == best
        return cls(view, best, played, habit_behind(played, best, view)) if is_agreed else None

    @classmethod
    def from_json(cls, stored: dict[str, Any]) -> Self:
        rules = Rules.from_json(stored["rules"])
        view = SeatView(
            rules=rules,
            number=stored["round"],
            hand_sizes=rules.hand_sizes(stored["round"]),
            seat=stored["seat"],
            leader=stored["leader"],
            sevens_from=tuple(stored["sevens_from"]),
            totals=tuple(stored["totals"]),
            hand=frozenset(map(Card.parse, stored["hand"].split())),
            moves=tuple(map(parse_seen_move, stored["moves"].split())),
        )
        return cls(view, parse_move(stored["best"]), parse_move(stored["tempting"]), Habit(stored["theme"]))

    def as_json(self) -> dict[str, Any]:
        return {"theme": self.theme, "best": str(self.best), "tempting": str(self.tempting), **self._position()}

    @cached_property
    def key(self) -> str:
        return digest(json.dumps(self._position()))[:12]

    def _position(self) -> dict[str, Any]:
        view = self.view
        return {
            "rules": {name: value for name, value in view.rules.as_json().items() if value != getattr(CLASSIC, name)},
            "round": view.number,
            "seat": view.seat,
            "leader": view.leader,
            "sevens_from": list(view.sevens_from),
            "totals": list(view.totals),
            "hand": " ".join(map(str, sorted(view.hand))),
            "moves": " ".join(map(str, view.moves)),
        }


@cache
def starters() -> dict[str, Puzzle]:
    """Returns the starter puzzles by key, those with the fewest moves to choose from first."""
    puzzles = (Puzzle.from_json(json.loads(line)) for line in STARTERS.read_text().splitlines())
    return {puzzle.key: puzzle for puzzle in puzzles}
