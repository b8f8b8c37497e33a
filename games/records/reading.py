"""From a file's bytes to JSON."""

import codecs
import json
from pathlib import Path
from typing import Any

from games.records import Fault
from games.rules.refusals import quoted

MAX_BYTES = 2_000_000  # 200 rounds for six, indented by four and in UTF-16, are three quarters of this.
MAX_DEPTH = 32  # A record has 5.
TOO_DEEP = f"nested more than {MAX_DEPTH} deep"


def read(path: Path) -> Any:
    try:
        with path.open("rb") as file:
            return parse(file.read(MAX_BYTES + 1))
    except OSError as error:
        raise Fault(f"cannot be read: {error.strerror}") from None


def parse(data: bytes) -> Any:
    if len(data) > MAX_BYTES:
        raise Fault(f"larger than {MAX_BYTES // 1_000_000} MB")
    encoding = json.detect_encoding(data)
    try:
        # In an older encoding only names can be other than ASCII, and no check depends on them.
        return _load(data.decode(encoding, errors="replace").rstrip().removesuffix("\x1a"))
    except Fault as fault:
        if _is_in(encoding, data):
            raise
        # In Shift_JIS, GBK and Big5, half of a character can be a backslash.
        cause = "The file is not in UTF-8, UTF-16 or UTF-32, and its encoding may be the cause"
        raise Fault(f"{fault}. {cause}: save it as UTF-8, or download it again") from None


def _is_in(encoding: str, data: bytes) -> bool:
    try:
        codecs.getincrementaldecoder(encoding)().decode(data)  # Which allows a file cut within a character.
    except UnicodeDecodeError:
        return False
    return True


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
    """Some programs write 5 as 5.0."""
    return int(number) if (number := float(text)).is_integer() else number


def _without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    """Other programs may read the first of two values, so that we would have checked what they never show."""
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
