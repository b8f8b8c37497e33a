"""From a frame to a command."""

import json
from dataclasses import fields
from typing import Any, get_args

from games.protocol.commands import Command
from games.rules import Move, Reason, Refused, Why, parse_move

MAX_MESSAGE_BYTES = 4096
COMMANDS = {command.type: command for command in get_args(Command)}


def message_in(text: str | None) -> dict[str, Any]:
    """Reads a JSON object that has a type. `text` is None for a binary frame."""
    if text is None:
        raise Refused(Reason.MALFORMED, Why.BINARY)
    if len(text.encode()) > MAX_MESSAGE_BYTES:
        raise Refused(Reason.MALFORMED, Why.TOO_LONG, bytes=MAX_MESSAGE_BYTES)
    try:
        message = json.loads(text)
    except (ValueError, RecursionError):
        raise Refused(Reason.MALFORMED, Why.NOT_JSON) from None
    if not isinstance(message, dict) or not isinstance(message.get("type"), str):
        raise Refused(Reason.MALFORMED, Why.NO_TYPE)
    return message


def command_in(message: dict[str, Any]) -> Command | None:
    """Reads a command, unless the message is of some other type."""
    if not (kind := COMMANDS.get(message["type"])):
        return None
    command: Command = kind(*(_read(field.name, field.type, message.get(field.name)) for field in fields(kind)))
    return command


def _read(field: str, kind: Any, value: object) -> object:
    """Reads a field, which is an `int`, a `bool`, a `Move` or a `StrEnum`."""
    if kind in (int, bool):
        if type(value) is not kind:
            raise Refused(Reason.MALFORMED, Why.NOT_AN_INTEGER if kind is int else Why.NOT_A_BOOLEAN, field=field)
        return value
    word = value.strip().lower() if isinstance(value, str) else ""
    try:
        return parse_move(word) if kind == Move else kind(word)
    except ValueError:
        if kind == Move:
            raise Refused(Reason.MALFORMED, Why.NOT_A_MOVE, field=field) from None
        raise Refused(Reason.MALFORMED, Why.NOT_A_CHOICE, field=field, choices=", ".join(kind)) from None
