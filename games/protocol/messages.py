"""What the server sends."""

from typing import Literal, NotRequired, TypedDict

from games.match.terms import Forfeit, Level, Phase, Phrase
from games.rules import Game, Reason
from games.rules.game import RulesJson
from games.words.names import Called


class SeatEntry(TypedDict):
    name: str  # In English, for programs. Pages use `called`.
    called: Called
    face: str
    bot: Level | None
    character: str | None  # One of the cast, who has no level.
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
    timeouts_to_short_clock: int | None
    moves_to_forfeit: int | None
    cards: int
    total: int


class PassEntry(TypedDict):
    """What a pass does. A page shows the moves one at a time, so it needs this for each."""

    index: int  # In `moves`. One beyond them is the pass that the seat to move would make.
    owes: int  # The points that its seat then owes, where each pass costs one.
    token: int | None  # The seat that then holds it.


class FittingPart(TypedDict):
    fits_from: dict[str, int]
    shut: dict[str, list[int]]  # A card that fitted until its row's tunnel opened: from and until which count of moves.


class PublicPart(FittingPart):
    type: Literal["view"]
    version: int
    kind: str
    game: Game
    rules: RulesJson
    cut_short: bool
    level: Level
    clock: int
    slow: bool
    solo: bool
    single_round: bool
    listed: bool
    phase: Phase
    fingerprint: str | None
    seats: list[SeatEntry | None]
    round: int
    leader: int | None
    movers: list[int]
    laid: list[int]
    extra_turns: list[int]
    passes: list[PassEntry]
    passes_left: list[int] | None
    may_pass_by_choice: bool
    round_places: list[int | None]
    owed: int | None  # The seat that waits to be given a card.
    turn: int | None
    seconds_left: float | None
    paused: bool
    awaited: list[int]
    stalling: list[int]
    near_target_from: int | None
    scores: list[list[int]]
    for_passes: list[list[int]]
    remaining: list[list[str]] | None
    places: list[int | None] | None


class OwnPart(TypedDict):
    you: int | None
    moves: list[str]  # A face-down move has its card only for those who saw it, until the round is over.
    hand: list[str]
    legal: list[str]
    needs: dict[str, str]
    autoplay: bool
    forced: list[int]  # With `autoplay`, the indices in `moves` of your turns since you last had a choice.
    can_undo: bool
    can_call_last_round: bool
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
    offline: NotRequired[list[int]]  # The seats whose people have no connection. Only a roll call is told.


Message = View | Hint | Said | Announcement | Refusal | Pong
