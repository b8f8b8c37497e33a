"""What the server sends."""

from typing import Literal, TypedDict

from games.match.terms import Forfeit, Level, Phase, Phrase
from games.rules import Game, Reason
from games.rules.game import RulesJson
from games.words.names import Called


class SeatEntry(TypedDict):
    name: str  # In English, for programs. Pages use `called`.
    called: Called
    bot: Level | None
    guest: bool
    program: bool
    host: bool
    rating: int | None
    rating_after: int | None
    rating_change: int | None
    away: bool
    left: bool
    bot_took_over: bool
    forfeit: Forfeit | None
    ready: bool
    clock: int
    timeouts: int
    timeouts_in_a_row: int
    moves_to_forfeit: int | None
    cards: int
    total: int


class PublicPart(TypedDict):
    type: Literal["view"]
    version: int
    kind: str
    game: Game
    rules: RulesJson
    cut_short: bool
    level: Level
    clock: int
    solo: bool
    single_round: bool
    listed: bool
    phase: Phase
    fingerprint: str | None
    seats: list[SeatEntry | None]
    round: int
    leader: int | None
    moves: list[str]
    movers: list[int]
    laid: list[int]
    extra_turns: list[int]
    passes_left: list[int] | None
    round_places: list[int | None]
    fits_from: dict[str, int]
    turn: int | None
    seconds_left: float | None
    stalling: list[int]
    scores: list[list[int]]
    for_passes: list[list[int]]
    remaining: list[list[str]] | None
    places: list[int | None] | None


class OwnPart(TypedDict):
    you: int | None
    hand: list[str]
    legal: list[str]
    needs: dict[str, str]
    can_undo: bool
    removed: bool


class View(PublicPart, OwnPart):
    pass


class Hint(TypedDict):
    type: Literal["hint"]
    version: int
    card: str
    reason: str
    text: str


class Said(TypedDict):
    type: Literal["said"]
    seat: int
    phrase: Phrase
    text: str


class Announcement(TypedDict):
    type: Literal["notice"]
    text: str
    until: str | None


class Refusal(TypedDict):
    type: Literal["refused"]
    code: Reason
    message: str


class Pong(TypedDict):
    type: Literal["pong"]
    version: int


Message = View | Hint | Said | Announcement | Refusal | Pong
