"""What a client sends. Each command's fields are read from the JSON by their names and types."""

from dataclasses import dataclass
from typing import ClassVar

from games.match.terms import Level, Phrase
from games.rules import Move


@dataclass
class MakeMove:
    type: ClassVar = "move"
    move: Move
    version: int


@dataclass
class Undo:
    type: ClassVar = "undo"
    version: int


@dataclass
class AskForHint:
    type: ClassVar = "hint"
    version: int


@dataclass
class SetLevel:
    type: ClassVar = "level"
    level: Level


@dataclass
class SetAutoplay:
    type: ClassVar = "autoplay"
    on: bool


@dataclass
class CallLastRound:
    type: ClassVar = "last_round"


@dataclass
class GetReady:
    type: ClassVar = "next"
    round: int


@dataclass
class ComeBack:
    type: ClassVar = "back"


@dataclass
class MarkAway:
    type: ClassVar = "away"
    seat: int


@dataclass
class Say:
    type: ClassVar = "say"
    phrase: Phrase


@dataclass
class Ping:
    type: ClassVar = "ping"


@dataclass
class RollCall:
    """A table page's ping, which it sends without fail. Its pong says whose pages have stopped doing so."""

    type: ClassVar = "roll_call"


# Each is one step, answered by a view.
ChangeCommand = MakeMove | Undo | SetLevel | CallLastRound | GetReady | ComeBack | MarkAway
Command = ChangeCommand | SetAutoplay | AskForHint | Say | Ping | RollCall
