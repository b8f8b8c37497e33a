"""What a step has done. The store saves rounds and moves from these, and features subscribe to them."""

from dataclasses import dataclass, field

from games.match.terms import MadeBy
from games.rules import Deal, Move


@dataclass(frozen=True)
class Event:
    pass


@dataclass(frozen=True)
class SatDown(Event):
    """In a waiting room."""


@dataclass(frozen=True)
class GotUp(Event):
    """From a waiting room."""

    player: int | None


@dataclass(frozen=True)
class MatchStarted(Event):
    pass


@dataclass(frozen=True)
class RoundDealt(Event):
    round: int
    seed: str = field(repr=False)  # Blank for set cards.
    hands: Deal = field(repr=False)


@dataclass(frozen=True)
class MoveMade(Event):
    round: int
    index: int
    position: int
    move: Move
    made_by: MadeBy


@dataclass(frozen=True)
class MovesTakenBack(Event):
    round: int
    first: int


@dataclass(frozen=True)
class RoundScored(Event):
    round: int
    penalties: tuple[int, ...]
    for_passes: tuple[int, ...]


@dataclass(frozen=True)
class Forfeited(Event):
    position: int


@dataclass(frozen=True)
class MatchEnded(Event):
    """Finished or abandoned."""
