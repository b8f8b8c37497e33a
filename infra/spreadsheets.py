"""CSV that a spreadsheet opens as it was meant."""

import csv
import io
import re
from collections.abc import Iterable, Sequence

# What a spreadsheet would read as a formula, a number, a date or a truth value.
NOT_TEXT = re.compile(
    r"[\W\d_]|(true|false)$|(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*\W*\d", re.IGNORECASE
)


def as_text(name: str) -> str:
    return f"'{name}" if NOT_TEXT.match(name) else name


def heading(columns: Sequence[str]) -> str:
    # Without a byte-order mark, Excel misreads every name that is not ASCII.
    return "\ufeff" + lines([columns])


def lines(rows: Iterable[Sequence[object]]) -> str:
    text = io.StringIO()
    csv.writer(text).writerows(rows)
    return text.getvalue()
