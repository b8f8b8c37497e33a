"""What a step has done. The store saves moves from these. Features hear them too, so none holds a secret."""

from dataclasses import dataclass

from games.match.terms import MadeBy
from games.rules import PublicMove


@dataclass(frozen=True)
class Event:
    pass


@dataclass(frozen=True)
class LineUpChanged(Event):
    """What a list shows of the table is different: its stage, its settings or its people. No mere move does this."""

    players: frozenset[int]  # Those who were seated before or are now.
    is_or_was_listed: bool


@dataclass(frozen=True)
class SatDown(Event):
    """Somebody has taken a seat in a waiting room."""

    player: int | None


@dataclass(frozen=True)
class GotUp(Event):
    """Somebody has given up their seat in a waiting room."""

    player: int | None


@dataclass(frozen=True)
class Removed(Event):
    """The host of a waiting room has sent somebody away."""

    player: int


@dataclass(frozen=True)
class MatchStarted(Event):
    pass


@dataclass(frozen=True)
class RoundDealt(Event):
    round: int
    is_set: bool  # Its cards were given, and follow from no seed.


@dataclass(frozen=True)
class MoveMade(Event):
    round: int
    index: int
    position: int
    move: PublicMove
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
    """The match has finished, or has been abandoned."""
