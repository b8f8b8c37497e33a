"""Reads and checks match records, with no Django."""

FORMAT = "sevens-match/1"
RULES = "classic"


class Fault(Exception):
    """The first thing wrong with a record, in one line."""
