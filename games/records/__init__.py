"""Writes, reads and checks match records, with no Django."""

from typing import Any

from games.rules import CLASSIC, Rules

CLASSIC_FORMAT, LATEST_FORMAT = "sevens-match/1", "sevens-match/2"


class Fault(Exception):
    """The first thing wrong with a record, in one line."""


def heading(rules: Rules) -> dict[str, Any]:
    """Returns the fields that begin a record, which name its format and its rules."""
    if rules == CLASSIC:
        return {"format": CLASSIC_FORMAT, "rules": "classic"}
    return {"format": LATEST_FORMAT, "rules": rules.as_json()}
