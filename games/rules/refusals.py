"""Why a command was not carried out, in codes. `games.words.refusals` has the sentences."""

import json
from enum import StrEnum, auto
from typing import Any, Protocol

MAX_QUOTED = 48


class Reason(StrEnum):
    """What programs are told. When several fit, the first is given."""

    MALFORMED = auto()
    NOT_SEATED = auto()
    NO_UNDO = auto()
    STALE = auto()
    NOT_YOUR_TURN = auto()
    ILLEGAL = auto()  # Anything else that may not be done now.
    TOO_MANY = auto()  # Over a limit.
    UNAVAILABLE = auto()
    # Only forms are refused for these.
    FORBIDDEN = auto()  # This person has not the right.
    NAME_TAKEN = auto()


class Why(StrEnum):
    """What players are told."""

    # Messages
    BINARY = auto()
    TOO_LONG = auto()
    NOT_JSON = auto()
    NO_TYPE = auto()
    UNKNOWN_TYPE = auto()
    NOT_AN_INTEGER = auto()
    NOT_A_BOOLEAN = auto()
    NOT_A_MOVE = auto()
    NOT_A_CHOICE = auto()
    # Rules
    NO_SUCH_RULE = auto()
    OUT_OF_RANGE = auto()
    ONE_ENDING = auto()
    FIVE_WITHOUT_SIX = auto()
    DISCARDS_WITH_PLACES = auto()
    HOST_CHOOSES = auto()
    NOT_FOR_THE_LOBBY = auto()
    SLOW_BY_INVITATION = auto()
    SOMEBODY_IS_BARRED = auto()
    TOO_LATE_TO_CHOOSE = auto()
    TOO_FEW_SEATS = auto()
    TOO_FEW_PEOPLE = auto()
    LENGTH_IS_FIXED = auto()
    HOST_ENDS = auto()
    # Moves
    NOT_STARTED = auto()
    MATCH_OVER = auto()
    ROUND_OVER = auto()
    NOT_YOUR_TURN = auto()
    TABLE_CHANGED = auto()
    MUST_PLAY = auto()
    NO_PASSES_LEFT = auto()
    NOT_KNOCKED_OUT = auto()
    NOT_HELD = auto()
    MUST_LEAD = auto()
    NEEDS_CARD = auto()
    MUST_GIVE = auto()
    NOTHING_OWED = auto()
    JUST_GIVEN = auto()
    MUST_DROP = auto()
    MAY_NOT_DROP = auto()
    NO_DROP_IN_EXTRA_TURN = auto()
    NO_DISCARDS = auto()
    NOT_SCORED = auto()
    NOT_STALLING = auto()
    # Help
    NO_UNDO_HERE = auto()
    ROUND_SCORED = auto()
    NOTHING_PLAYED = auto()
    ROUND_BEGAN_HERE = auto()
    NO_HINTS_HERE = auto()
    NOTHING_FITS = auto()
    LEVEL_IS_FIXED = auto()
    CAST_HAS_NO_LEVEL = auto()
    # Seats
    NO_SEAT = auto()
    NAME_TAKEN = auto()
    FINISHED = auto()
    STARTED = auto()
    REMOVED = auto()
    FULL = auto()
    HOST_STARTS = auto()
    HOST_REMOVES = auto()
    TOO_LATE_TO_REMOVE = auto()
    SEATS_CHANGED = auto()
    NO_PROGRAMS = auto()
    NOT_WELCOME = auto()
    # Limits and outages
    MANY_TABLES = auto()
    MANY_MATCHES = auto()
    MANY_HINTS = auto()
    MANY_PHRASES = auto()
    CANNOT_SAVE = auto()
    CANNOT_HINT = auto()


class Sentence(Protocol):
    """A feature's own words for a refusal, from `gettext` or one of its lazy forms."""

    def __mod__(self, parameters: dict[str, Any], /) -> str: ...


class Refused(Exception):
    """The one way to say no, to a socket's command or to a form. The parameters fill in the sentence."""

    def __init__(self, reason: Reason, why: Why | Sentence, **parameters: object) -> None:
        super().__init__(reason, why)  # Without the parameters, so that no traceback names a card.
        self.reason, self.why, self.parameters = reason, why, parameters


def quoted(value: object) -> str:
    """Writes a bad value for a message: short, in its own script, and with nothing that a terminal would act on."""
    text = json.dumps(value, ensure_ascii=False)
    text = "".join(each if each.isprintable() else json.dumps(each).strip('"') for each in text[: MAX_QUOTED + 1])
    return text if len(text) <= MAX_QUOTED else f"{text[:MAX_QUOTED]}..."
