"""Tables as files that a spreadsheet opens as they were meant: CSV for programs, and Excel's own for people."""

import csv
import io
import re
from collections.abc import Iterable, Sequence
from datetime import datetime

from xlsxwriter import Workbook

WORKBOOK_TYPE = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"
TIME_WIDTH = 23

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
    csv.writer(text).writerows(map(_for_csv, row) for row in rows)
    return text.getvalue()


def workbook(columns: Sequence[str], rows: Iterable[Sequence[object]]) -> bytes:
    """Makes an .xlsx file. Unlike CSV, it reads the same whatever a country writes between columns and in numbers."""
    file = io.BytesIO()
    with Workbook(file, {"in_memory": True, "remove_timezone": True}) as book:
        sheet = book.add_worksheet()
        sheet.write_row(0, 0, columns, book.add_format({"bold": True}))
        sheet.freeze_panes(1, 0)
        for row, cells in enumerate(rows, 1):
            for column, cell in enumerate(cells):
                if isinstance(cell, datetime):
                    # A cell holds no zone, so its format shows the offset.
                    sheet.write(row, column, cell, book.add_format({"num_format": f'yyyy-mm-dd hh:mm "{cell:%z}"'}))
                    sheet.set_column(column, column, TIME_WIDTH)
                elif isinstance(cell, str) and cell:
                    sheet.write_string(row, column, str(cell))  # `write` would take some names for formulas.
                else:
                    sheet.write(row, column, cell)
        sheet.autofit()
    return file.getvalue()


def _for_csv(cell: object) -> object:
    return cell.isoformat(timespec="seconds") if isinstance(cell, datetime) else cell
