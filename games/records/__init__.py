"""Writes, reads and checks match records, with no Django."""

from typing import Any

from games.rules import CLASSIC, Rules

CLASSIC_FORMAT, LATEST_FORMAT = "sevens-match/1", "sevens-match/2"


class Fault(Exception):
    """The first thing wrong with a record, in one line."""


def heading(rules: Rules) -> dict[str, Any]:
    """The fields that begin a record. A classic match keeps the first format, which older programs can read."""
    if rules == CLASSIC:
        return {"format": CLASSIC_FORMAT, "rules": "classic"}
    return {"format": LATEST_FORMAT, "rules": rules.as_json()}
