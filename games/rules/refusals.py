"""Why a command was not carried out."""

from enum import StrEnum


class Reason(StrEnum):
    """When several fit, the first is given."""

    MALFORMED = "malformed"
    NOT_SEATED = "not_seated"
    NO_UNDO = "no_undo"
    STALE = "stale"
    NOT_YOUR_TURN = "not_your_turn"
    ILLEGAL = "illegal"
    TOO_MANY = "too_many"
    UNAVAILABLE = "unavailable"


class Refused(Exception):
    """Carries a reason for programs and a sentence for the player."""

    def __init__(self, reason: Reason, message: str) -> None:
        super().__init__(reason, message)
        self.reason = reason
        self.message = message

    def __str__(self) -> str:
        return self.message
