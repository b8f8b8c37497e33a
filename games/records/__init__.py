"""Reads and checks match records, with no Django."""

from typing import Any

from games.rules import CLASSIC, Rules

FORMAT = "sevens-match/1"
RULES = "classic"


class Fault(Exception):
    """The first thing wrong with a record, in one line."""


def heading(rules: Rules) -> dict[str, Any]:
    """The fields that begin a record. A classic match keeps the first format, which older programs can read."""
    if rules == CLASSIC:
        return {"format": FORMAT, "rules": RULES}
    return {"format": "sevens-match/2", "rules": rules.as_json()}
