"""Reads what a client sends to a table."""

import json
from collections.abc import Callable
from functools import partial
from typing import Any, Protocol, TypeVar

from accounts.models import User
from games.actions import phrases, turns
from games.models import Level
from games.rules import Reason, Refused, parse_move

LONGEST_MESSAGE = 4096

T = TypeVar("T")
Message = dict[str, Any]


class Action(Protocol):
    def __call__(self, *, code: str, player: User | None) -> None: ...


def parse(text: str | None) -> Message:
    if text is None:
        raise _malformed("A message must be text, not binary.")
    if len(text.encode()) > LONGEST_MESSAGE:
        raise _malformed(f"A message may be at most {LONGEST_MESSAGE} bytes.")
    try:
        message = json.loads(text)
    except (ValueError, RecursionError):
        raise _malformed("A message must be JSON.") from None
    if not isinstance(message, dict) or not isinstance(message.get("type"), str):
        raise _malformed("A message must be a JSON object with a type.")
    return message


def action_for(message: Message) -> Action:
    match message["type"]:
        case "move":
            move = _word(message, "move", parse_move, "a card such as 7D, or pass")
            return partial(turns.make_move, move=move, version=number(message, "version"))
        case "undo":
            return partial(turns.undo, version=number(message, "version"))
        case "next":
            return partial(turns.get_ready, round_number=number(message, "round"))
        case "back":
            return turns.come_back
        case "away":
            return partial(turns.mark_away, position=number(message, "seat"))
        case "say":
            return partial(phrases.say, phrase=_word(message, "phrase", phrases.Phrase, "one of the set phrases"))
        case "level":
            return partial(turns.set_level, level=_word(message, "level", Level, "easy, medium or hard"))
    raise _malformed("That is not a type of message that a table knows.")


def number(message: Message, field: str) -> int:
    value = message.get(field)
    if not isinstance(value, int) or isinstance(value, bool):
        raise _malformed(f"“{field}” must be an integer.")
    return value


def _word(message: Message, field: str, read: Callable[[str], T], expected: str) -> T:
    value = message.get(field)
    try:
        return read(value.strip().lower() if isinstance(value, str) else "")
    except ValueError:
        raise _malformed(f"“{field}” must be {expected}.") from None


def _malformed(message: str) -> Refused:
    return Refused(Reason.MALFORMED, message)
