"""From a file's bytes to JSON."""

import json
from pathlib import Path
from typing import Any

import charset_normalizer

from games.records import Fault
from games.rules.refusals import quoted

MAX_BYTES = 2_000_000  # 200 rounds for eight who give cards, indented by four and in UTF-16, come to about 1.8 MB.
MAX_DEPTH = 32  # A record has 5.
TOO_DEEP = f"nested more than {MAX_DEPTH} deep"
REMEDY = "save it as UTF-8, or download it again"


def read(path: Path) -> Any:
    try:
        with path.open("rb") as file:
            return parse(file.read(MAX_BYTES + 1))
    except OSError as error:
        raise Fault(f"cannot be read: {error.strerror}") from None


def parse(data: bytes) -> Any:
    """Returns the JSON value in a file's bytes, or raises `Fault`."""
    if len(data) > MAX_BYTES:
        raise Fault(f"larger than {MAX_BYTES // 1_000_000} MB")
    decoded = charset_normalizer.from_bytes(data, preemptive_behaviour=False).best()
    if decoded is None:
        raise Fault(f"not text, or cut short within a character: {REMEDY}")
    try:
        return _load(str(decoded).rstrip())
    except Fault as fault:
        if decoded.encoding.startswith(("ascii", "utf")):
            raise
        # In Shift_JIS, GBK and Big5, half of a character can be a backslash.
        raise Fault(f"{fault}. The file is not valid UTF-8, which may be the cause: {REMEDY}") from None


def _load(text: str) -> Any:
    if not text:
        raise Fault("empty")
    try:
        value = json.loads(text, object_pairs_hook=_without_repeats, parse_float=_number)
    except json.JSONDecodeError as error:
        cut_short = text.lstrip().startswith("{") and (error.pos >= len(text) - 5 or "Unterminated" in error.msg)
        what = "not JSON, or cut short" if cut_short else "not JSON"
        raise Fault(f"{what}: {error.msg.removesuffix(' at')} at line {error.lineno}, column {error.colno}") from None
    except RecursionError:
        raise Fault(TOO_DEEP) from None
    except ValueError:
        raise Fault("holds a number with too many digits") from None
    _require_shallow(value)
    return value


def _number(text: str) -> float:
    """Reads a number with a point, as an `int` if it is whole, since some programs write 5 as 5.0."""
    number = float(text)
    return int(number) if number.is_integer() else number


def _without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    """Builds an object, and refuses a field that is given twice.

    Other programs may read the first of two values, so that we would have checked what they never show.
    """
    fields: dict[str, Any] = {}
    for name, value in pairs:
        if name in fields:
            raise Fault(f"the field {quoted(name)} is given twice")
        fields[name] = value
    return fields


def _require_shallow(value: Any) -> None:
    level = [value]
    for _ in range(MAX_DEPTH):
        level = [
            inner
            for outer in level
            if isinstance(outer, dict | list)
            for inner in (outer.values() if isinstance(outer, dict) else outer)
        ]
    if any(isinstance(each, dict | list) for each in level):
        raise Fault(TOO_DEEP)
